use crate::i18n::{Text, phrases};

phrases! {
    han(n): "{n} han", "{n} 番", "{n} 番";
    yakuman(n): "{n} yakuman", "{n} 倍役滿", "{n} 倍役满";
}

pub fn worth(value: u8, is_yakuman: bool) -> Text {
    if is_yakuman { yakuman(value) } else { han(value) }
}
