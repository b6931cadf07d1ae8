//! From a value to the text that a program reads.

use super::shape::{Gap, Node, Number, Shape};
use super::value::Value;

pub fn text(shape: &Shape, value: &Value) -> String {
    let mut writer = Writer::default();
    writer.node(&shape.root, value);
    writer.text
}

pub fn numeral(number: &Number, value: i64) -> String {
    let places = number.places as usize;
    let mut text = format!("{:01$}", value.unsigned_abs(), number.width + places);
    if places > 0 {
        text.insert(text.len() - places, '.');
    }
    if value < 0 {
        text.insert(0, '-');
    }
    text
}

#[derive(Default)]
struct Writer {
    text: String,
    owes_space: bool,
}

impl Writer {
    fn node(&mut self, node: &Node, value: &Value) {
        match (node, value) {
            (Node::Number(number), Value::Number(value)) if !number.is_hidden => {
                self.put(&numeral(number, *value));
            }
            (Node::Letter(letters), Value::Number(index)) => {
                self.put(letters[*index as usize].encode_utf8(&mut [0; 4]));
            }
            (Node::Word(word), _) => self.put(word),
            (Node::Choice(options), Value::Choice(index, chosen)) => self.node(&options[*index], chosen),
            (Node::Row(parts, gap), _) => self.apart(parts.iter().zip(value.items()), gap),
            (Node::List(list), _) => self.apart(std::iter::repeat(&list.item).zip(value.items()), &list.gap),
            (Node::Line(content), _) => {
                self.node(content, value);
                self.text.push('\n');
            }
            _ => {}
        }
    }

    fn apart<'a>(&mut self, items: impl Iterator<Item = (&'a Node, &'a Value)>, gap: &Gap) {
        for (index, (node, value)) in items.enumerate() {
            match gap {
                _ if index == 0 => {}
                Gap::Space => self.owes_space = true,
                Gap::Text(text) => self.put(text),
            }
            self.node(node, value);
        }
    }

    fn put(&mut self, piece: &str) {
        if piece.is_empty() {
            return;
        }
        if std::mem::take(&mut self.owes_space) && !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push(' ');
        }
        self.text += piece;
    }
}
