//! The three interface languages.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Lang {
    #[default]
    En,
    Hant,
    Hans,
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::En, Self::Hant, Self::Hans];

    /// The value of `lang` in a link and in HTML.
    pub fn tag(self) -> &'static str {
        ["en", "zh-Hant", "zh-Hans"][self as usize]
    }

    pub fn own_name(self) -> &'static str {
        ["English", "繁體中文", "简体中文"][self as usize]
    }

    /// Reads a browser's language tag or a POSIX locale, such as `zh-HK` or `zh_CN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<_> = tag.split(['-', '_', '.']).collect();
        let has = |wanted: &[&str]| parts.iter().any(|part| wanted.contains(part));
        match parts[0] {
            "en" => Some(Self::En),
            "zh" | "yue" if has(&["hans"]) => Some(Self::Hans),
            "zh" | "yue" if has(&["hant", "tw", "hk", "mo", "yue"]) => Some(Self::Hant),
            "zh" => Some(Self::Hans),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn script_beats_region() {
        assert_eq!(Lang::from_tag("zh-Hans-HK"), Some(Lang::Hans));
        assert_eq!(Lang::from_tag("zh-HK"), Some(Lang::Hant));
        assert_eq!(Lang::from_tag("zh_TW.UTF-8"), Some(Lang::Hant));
        assert_eq!(Lang::from_tag("zh"), Some(Lang::Hans));
        assert_eq!(Lang::from_tag("en-GB"), Some(Lang::En));
        assert_eq!(Lang::from_tag("fr"), None);
    }
}
