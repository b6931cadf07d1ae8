fn main() {
    xiti::web::classroom();
}
