//! How the person likes the table. Stored as a version and then words; unknown words are ignored.

pub const KEY: &str = "xiti.riichi-settings";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub fn scale(self, milliseconds: u32) -> u32 {
        milliseconds * [20, 10, 4, 0][self as usize] / 10
    }

    fn word(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Settings {
    pub speed: Speed,
    pub auto_pass: bool,
    pub hints: bool,
}

#[derive(Clone, Copy)]
pub enum Setting {
    Speed(Speed),
    Hints(bool),
    AutoPass(bool),
}

impl Settings {
    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Speed(speed) => Self { speed, ..self },
            Setting::Hints(hints) => Self { hints, ..self },
            Setting::AutoPass(auto_pass) => Self { auto_pass, ..self },
        }
    }

    pub fn read(text: &str) -> Self {
        let has = |word: &str| text.split(' ').any(|stored| stored == word);
        let speed = Speed::ALL.into_iter().find(|speed| has(speed.word())).unwrap_or_default();
        Self { speed, auto_pass: has("auto-pass"), hints: has("hints") }
    }

    pub fn write(self) -> String {
        let flag = |is_on: bool, word| if is_on { word } else { "" };
        ["1 ", self.speed.word(), flag(self.auto_pass, " auto-pass"), flag(self.hints, " hints")].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_frozen_and_anything_else_gives_the_defaults() {
        let settings = Settings { speed: Speed::Fast, auto_pass: true, hints: true };
        assert_eq!(settings.write(), "1 fast auto-pass hints");
        assert_eq!(Settings::read("1 fast auto-pass hints"), settings);
        assert_eq!(Settings::read("\0{"), Settings::default());
    }
}
