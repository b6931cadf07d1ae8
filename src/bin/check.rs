fn main() {
    xiti::web::check();
}
