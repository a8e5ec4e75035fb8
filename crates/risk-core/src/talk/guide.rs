//! What a player is told before playing: the help, the rules that both rule sets have, and a map.
//! Every figure is the engine's own.

use tabletop_kit::talk::words::{all_of, counted};
use tabletop_kit::talk::{Guide, Page, Tone, Vocabulary};
use tabletop_kit::text::Quoted;

use crate::mission_cards::Mission;
use crate::{Map, Region, Territory};

/// A line of `help`: what is typed, and what it does. `{A}` stands for a territory, and `{B}` for
/// its neighbour.
pub(super) type HelpLine = (&'static str, &'static str);

pub(super) const BLITZ_HELP: [HelpLine; 2] = [
    ("blitz {B} from {A}", "attack until it falls or you run out"),
    ("blitz {B} until 3", "the same, but stop when 3 are left"),
];
pub(super) const ODDS_HELP: HelpLine = ("odds {B} from {A}", "the chances of that blitz");
pub(super) const NO_CARDS: &str = "These rules have no cards to trade.";
pub(super) const DICE_IN_SHORT: &str =
    "In a battle the highest dice meet, and a tie goes to the defender.";
pub(super) const DICE: &str =
    "Highest meets highest and second meets second; the lower roll is destroyed.";

/// Puts a rule set's own words together, with names from the map in play.
pub(super) fn assemble(
    map: &Map,
    introduction: String,
    explanation: Page,
    help: &[HelpLine],
    verbs: Vec<&'static str>,
) -> Guide {
    let [from, to] = examples(map);
    let named = |&(form, meaning): &HelpLine| {
        let pieces = form.split("{A}").map(|piece| piece.replace("{B}", &to));
        (Vec::from_iter(pieces).join(&from).into(), meaning.into())
    };
    Guide {
        title: "Risk".into(),
        introduction: Page::of(|page| {
            page.say(introduction);
            page.say("A territory goes by the start of its name.");
        }),
        explanation,
        vocabulary: Vocabulary {
            forms: help.iter().map(named).collect(),
            verbs,
            names: map.territories().map(|it| map.name(it).into()).collect(),
        },
        empty_line: None,
    }
}

/// Two territories with a border from the first to the second, as they could be typed.
fn examples(map: &Map) -> [String; 2] {
    if map.is_classic() {
        return ["peru", "brazil"].map(String::from);
    }
    let typed = |territory| match map.name(territory) {
        name if name.chars().all(|c| c.is_alphabetic() || c == ' ') => name.into(),
        name => Quoted(name).to_string(),
    };
    let length = |&(from, to): &_| map.name(from).len() + map.name(to).len();
    let shortest = map.borders().min_by_key(length);
    <[_; 2]>::from(shortest.unwrap_or((Territory::FIRST, Territory::FIRST))).map(typed)
}

/// Lists each region's bonus.
pub(super) fn tell_bonuses(map: &Map, bonus: impl Fn(Region) -> i32, page: &mut Page) {
    let entry = |region| format!("{} {}", map.region_name(region), bonus(region));
    let bonuses = all_of(map.regions().map(entry));
    page.say(format!("Whole regions bring: {bonuses}."));
}

/// Lists the missions that can be dealt, each once.
pub(super) fn tell_missions(map: &Map, missions: impl Iterator<Item = Mission>, page: &mut Page) {
    let mut told = Vec::new();
    for mission in missions {
        if told.is_empty() {
            page.say("A mission is one of these:");
        }
        if !told.contains(&mission) {
            told.push(mission);
            page.hang("  ", mission.describe(map).to_string());
        }
    }
}

impl Map {
    /// Its counts, and each region with its bonus and its territories.
    pub fn to_page(&self) -> Page {
        let territories = |count| counted(count, "territory", "territories");
        let mut page = Page::default();
        page.say(format!(
            "{} in {}, with {} ({} one-way).",
            territories(self.territory_count()),
            counted(self.region_count(), "region", "regions"),
            counted(self.borders().count(), "border", "borders"),
            self.one_way_borders().count(),
        ));
        for region in self.regions() {
            let (name, members) = (self.region_name(region), self.territories_in(region));
            let (size, bonus) = (territories(members.len()), self.bonus(region));
            page.gap();
            page.say(Tone::Strong.text(name) + format!(": {size}, bonus {bonus}"));
            page.hang(
                "  ",
                all_of(members.iter().map(|&member| self.name(member))),
            );
        }
        page
    }
}
