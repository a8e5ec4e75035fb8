//! What turns one picture into the next, in the forms that `page.js` describes.

use serde_json::{Map, Value, json};

use super::PLAYABLE;
use crate::svg::Element;

/// The changes within a pair of elements that have the same tag and attributes.
pub(super) fn between(old: &Element, new: &Element) -> Vec<Value> {
    let mut changes = Vec::new();
    compare_children(old, new, &mut Vec::new(), &mut changes);
    changes
}

fn compare_children(old: &Element, new: &Element, path: &mut Vec<usize>, out: &mut Vec<Value>) {
    let (old, new) = (&old.0.children[..], &new.0.children[..]);
    // Set the common end aside, so that one child more or less does not shift all that follow it.
    let from_the_end = old.iter().rev().zip(new.iter().rev());
    let common = from_the_end.take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[..old.len() - common], &new[..new.len() - common]);

    for (index, (old, new)) in old.iter().zip(new).enumerate() {
        if old == new {
            continue;
        }
        if can_become(old, new) {
            path.push(index);
            compare(old, new, path, out);
            path.pop();
        } else {
            out.push(json!([path, index, 1, [tree(new)]]));
        }
    }
    if old.len() != new.len() {
        let paired = old.len().min(new.len());
        let added: Vec<_> = new[paired..].iter().map(tree).collect();
        out.push(json!([path, paired, old.len() - paired, added]));
    }
}

fn compare(old: &Element, new: &Element, path: &mut Vec<usize>, out: &mut Vec<Value>) {
    for ((name, was), (_, is)) in attributes(old).zip(attributes(new)) {
        if was != is {
            out.push(json!([path, name, is]));
        }
    }
    if old.0.text != new.0.text {
        out.push(json!([path, new.0.text]));
    }
    compare_children(old, new, path, out);
}

/// Whether it is enough to set values. Setting the text would remove any children.
fn can_become(old: &Element, new: &Element) -> bool {
    let names = |element| attributes(element).map(|(name, _)| name);
    old.0.tag == new.0.tag
        && names(old).eq(names(new))
        && (old.0.text == new.0.text || old.0.children.is_empty())
}

fn attributes(element: &Element) -> impl Iterator<Item = (&str, &str)> {
    let all = element.0.attributes.iter();
    (all.map(|(name, value)| (*name, value.as_str()))).filter(|&(name, _)| name != PLAYABLE)
}

fn tree(element: &Element) -> Value {
    let named = attributes(element).map(|(name, value)| (name.to_owned(), value.into()));
    let children: Vec<_> = element.0.children.iter().map(tree).collect();
    json!([
        element.0.tag,
        Map::from_iter(named),
        element.0.text,
        children
    ])
}
