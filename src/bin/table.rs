fn main() {
    xiti::web::table();
}
