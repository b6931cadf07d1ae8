fn main() {
    xiti::web::homework();
}
