fn main() {
    xiti::web::xiangqi();
}
