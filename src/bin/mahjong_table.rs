fn main() {
    xiti::web::mahjong_table();
}
