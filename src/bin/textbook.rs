fn main() {
    xiti::web::textbook();
}
