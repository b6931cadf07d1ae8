//! The text of the page that a school system makes of what a student typed.

const LINE_ENDS: [&str; 6] = ["br", "/p", "/div", "/li", "/pre", "/h1"];

pub fn plain(html: &str) -> String {
    let mut rest =
        html.split_once("<body").and_then(|(_, body)| body.split_once('>')).map_or(html, |two| two.1);
    let mut text = String::new();
    while let Some((before, tag, after)) =
        rest.split_once('<').and_then(|(before, tag)| tag.split_once('>').map(|two| (before, two.0, two.1)))
    {
        rest = after;
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/').to_lowercase();
        // Canvas heads the page with the student's name.
        if name != "/h1" {
            text += &unescaped(before);
        }
        if LINE_ENDS.contains(&name.as_str()) {
            text.push('\n');
        }
    }
    (text + &unescaped(rest)).replace('\u{a0}', " ").replace('\r', "")
}

fn unescaped(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest)));
        let (letter, rest) = known.unwrap_or(('&', piece));
        plain.push(letter);
        plain += rest;
    }
    plain
}

fn character(name: &str) -> Option<char> {
    let named = [("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"'), ("apos", '\''), ("nbsp", ' ')];
    let Some(number) = name.strip_prefix('#') else {
        return named.into_iter().find(|(known, _)| *known == name).map(|(_, letter)| letter);
    };
    let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}
