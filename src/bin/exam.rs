fn main() {
    xiti::web::exam();
}
