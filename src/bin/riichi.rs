fn main() {
    xiti::web::riichi();
}
