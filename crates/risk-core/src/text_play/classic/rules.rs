//! The boxed game's rules and help, as its settings make them.

use tabletop_kit::talk::Page;

use crate::classic::{
    CARD_BONUS, Card, Deal, FULL_HAND, Fortifying, LEAST_ARMIES, Rules, TERRITORIES_PER_ARMY,
};
use crate::text_play::rules::{DICE, DICE_IN_SHORT, most_attackers, most_defenders, tell_bonuses};

pub(super) const A_SET: &str = "three alike, one of each, or any two with a wild card";

pub(super) fn introduction(_: &Rules) -> String {
    format!(
        "Win by conquering the world. Each turn you may trade cards, then you place your armies, \
         attack as you like, and may fortify once. {DICE_IN_SHORT} A turn with a capture earns a \
         card."
    )
}

pub(super) fn explain(rules: &Rules, page: &mut Page) {
    page.say(format!(
        "You get an army for every {TERRITORIES_PER_ARMY} territories, but at least \
         {LEAST_ARMIES}, and a bonus for each whole region."
    ));
    tell_bonuses(rules.map(), |region| rules.region_bonus(region), page);
    page.say(format!(
        "A set of cards is {A_SET}. Sets are worth {}, and a card of your own territory puts \
         {CARD_BONUS} more there. With {FULL_HAND} cards you must trade. A seat that you put out \
         gives you its cards.",
        series(|traded| rules.sets().value(traded, [Card::Wild; 3])),
    ));
    let reach = match rules.fortifying() {
        Fortifying::Chain => "along any chain of your territories",
        _ => "across one border",
    };
    page.say(format!(
        "1 to {} armies attack, one staying behind, and up to {} defend. {DICE} After a capture, \
         move in at least as many as rolled. Fortifying moves armies {reach}.",
        most_attackers(),
        most_defenders(),
    ));
}

/// The values of the first sets, up to where each brings the same more than the last.
fn series(value: impl Fn(u32) -> u32) -> String {
    const FAR: u32 = 20;
    let step = |set| value(set + 1) - value(set);
    let last = (0..FAR)
        .rfind(|&set| step(set) != step(FAR))
        .map_or(0, |set| set + 1);
    let first = Vec::from_iter((0..=last).map(|set| value(set).to_string()));
    format!("{} and then {} more each", first.join(", "), step(FAR))
}

pub(super) fn verbs(rules: &Rules) -> Vec<&'static str> {
    let claim = (rules.deal() == Deal::Draft).then_some("claim");
    claim
        .into_iter()
        .chain(["fortify", "move-in", "trade"])
        .collect()
}

pub(super) fn help(rules: &Rules) -> [Vec<(&'static str, &'static str)>; 2] {
    let has_draft = rules.deal() == Deal::Draft;
    let before = vec![
        has_draft.then_some(("claim {A}", "take a free territory in the draft")),
        Some(("cards", "your hand, and the sets in it")),
        Some((
            "trade [N]",
            "trade your set, or set number N; or name 3 cards",
        )),
        Some((
            "place 3 {A}",
            "place armies; or `all` in place of the number",
        )),
        Some((
            "attack {B} from {A}",
            "roll one round; add `with 2` for fewer dice",
        )),
    ];
    let after = vec![
        Some(("3, all", "after a capture: how many armies move in")),
        Some(("fortify 3 {A} to {B}", "move armies, which ends your turn")),
        Some(("end", "end your turn without fortifying")),
        Some(("look [{A}]", "your territories, or one with its borders")),
    ];
    [before, after].map(|forms| forms.into_iter().flatten().collect())
}
