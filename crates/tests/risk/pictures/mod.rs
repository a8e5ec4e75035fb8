//! Risk as SVG.

mod atlas;
mod views;
mod world;

use roxmltree::Node;

fn of_class<'a>(within: Node<'a, 'a>, class: &str) -> Vec<Node<'a, 'a>> {
    let all = within.descendants();
    all.filter(|it| it.attribute("class") == Some(class))
        .collect()
}

fn texts<'a>(within: Node<'a, 'a>, tag: &str) -> Vec<&'a str> {
    let all = within.descendants().filter(|it| it.has_tag_name(tag));
    all.filter_map(|it| it.text()).collect()
}
