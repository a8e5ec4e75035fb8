//! What can be typed in the boxed game, as its settings make it.

use crate::classic::{Deal, Defence, Fortifying, Goal, Rules, Sets};

pub(super) fn verbs(rules: &Rules) -> Vec<&'static str> {
    those_in_play([
        (rules.settings().goal == Goal::Capitals, "capital"),
        (rules.settings().deal == Deal::Draft, "claim"),
        (rules.settings().defence == Defence::Choose, "defend"),
        (true, "fortify"),
        (true, "move-in"),
        (rules.settings().sets != Sets::None, "trade"),
    ])
}

pub(super) fn forms(rules: &Rules) -> [Vec<(&'static str, &'static str)>; 2] {
    let (has_draft, has_cards) = (
        rules.settings().deal == Deal::Draft,
        rules.settings().sets != Sets::None,
    );
    let (has_capitals, has_missions) = (
        rules.settings().goal == Goal::Capitals,
        rules.settings().goal == Goal::Missions,
    );
    let (fortify, end) = match rules.settings().fortifying {
        Fortifying::Free => ("move armies, which ends your attacks", "end your turn"),
        _ => (
            "move armies, which ends your turn",
            "end your turn without fortifying",
        ),
    };
    let chooses_dice = rules.settings().defence == Defence::Choose;
    let before = those_in_play([
        (
            has_draft,
            ("claim {A}", "take a free territory in the draft"),
        ),
        (
            has_capitals,
            ("capital {A}", "choose your capital, after setting up"),
        ),
        (
            has_missions,
            ("mission", "your mission, and how near you are"),
        ),
        (has_cards, ("cards", "your hand, and the sets in it")),
        (
            has_cards,
            (
                "trade [N]",
                "trade your set, or set number N; or name 3 cards",
            ),
        ),
        (
            true,
            (
                "place 3 {A}",
                "place armies; or `all` in place of the number",
            ),
        ),
        (
            true,
            (
                "attack {B} from {A}",
                "roll one round; add `with 2` for fewer dice",
            ),
        ),
    ]);
    let after = those_in_play([
        (true, ("3, all", "after a capture: how many armies move in")),
        (
            chooses_dice,
            (
                "defend 1, 2",
                "when you are attacked: how many dice you roll",
            ),
        ),
        (true, ("fortify 3 {A} to {B}", fortify)),
        (true, ("end", end)),
        (
            true,
            ("look [{A}]", "your territories, or one with its borders"),
        ),
    ]);
    [before, after]
}

fn those_in_play<T>(items: impl IntoIterator<Item = (bool, T)>) -> Vec<T> {
    let items = items.into_iter();
    items
        .filter_map(|(is_in_play, item)| is_in_play.then_some(item))
        .collect()
}
