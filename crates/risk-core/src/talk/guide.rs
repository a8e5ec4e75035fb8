//! What a player is told before playing: the help, the rules that both rule sets have, and a map.
//! Every figure is the engine's own.

use tabletop_kit::talk::{Guide, Page, Scene, Tone, Vocabulary};
use tabletop_kit::{Message, Wording, msg};

use super::names::typed_name;
use super::rule_set::RiskRuleSet;
use crate::mission_cards::Mission;
use crate::wording::{count_territories, region_name, territory_name};
use crate::{Map, Region, RiskView, Territory};

/// A line of `help`: what is typed, and what it does.
pub(super) type HelpLine = (Message, Message);

/// The help on a blitz from `a` to its neighbour `b`.
#[rustfmt::skip]
pub(super) fn blitz_help(a: &Message, b: &Message) -> [HelpLine; 3] {
    [
        (msg!("blitz {b} from {a}", a, b), msg!("attack until it falls or you run out")),
        (msg!("blitz {b} until 3", b), msg!("the same, but stop when 3 are left")),
        (msg!("odds {b} from {a}", a, b), msg!("the chances of that blitz")),
    ]
}

pub(super) fn no_cards() -> Message {
    msg!("These rules have no cards to trade.")
}

pub(super) fn dice_in_short() -> Message {
    msg!("In a battle the highest dice meet, and a tie goes to the defender.")
}

pub(super) fn dice() -> Message {
    msg!("Highest meets highest and second meets second; the lower roll is destroyed.")
}

/// Puts a rule set's own words together. `help` is given a territory of the map and its neighbour.
pub(super) fn assemble<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    introduction: Message,
    explain: fn(&G::Rules, &mut Page),
    help: impl Fn(&Message, &Message) -> Vec<HelpLine>,
    verbs: Vec<&'static str>,
) -> Guide {
    let map = scene.view.map();
    let [from, to] = examples(map);
    let mut forms = help(&from, &to);
    forms.push((
        msg!("TERRITORY"),
        msg!("a territory goes by the start of its name"),
    ));
    Guide {
        title: msg!("Risk"),
        introduction: scene.page_of(|page| page.say(introduction)),
        explanation: scene.page_of(|page| explain(scene.rules, page)),
        vocabulary: Vocabulary {
            forms,
            verbs,
            names: map
                .territories()
                .map(|it| territory_name(map, it))
                .collect(),
        },
        empty_line: None,
    }
}

/// Two territories with a border from the first to the second, as they could be typed.
fn examples(map: &Map) -> [Message; 2] {
    if map.is_classic() {
        return ["Peru", "Brazil"].map(|name| Message::name("territory", name));
    }
    let length = |&(from, to): &_| map.name(from).len() + map.name(to).len();
    let shortest = map.borders().min_by_key(length);
    <[_; 2]>::from(shortest.unwrap_or((Territory::FIRST, Territory::FIRST)))
        .map(|it| typed_name(map, it))
}

/// Lists each region's bonus.
pub(super) fn tell_bonuses(map: &Map, bonus: impl Fn(Region) -> i32, page: &mut Page) {
    let entry = |region| {
        msg!(
            "{name} {n}",
            name = region_name(map, region),
            n = bonus(region)
        )
    };
    let bonuses = Message::all_of(map.regions().map(entry));
    page.say(msg!("Whole regions bring: {bonuses}.", bonuses));
}

/// Lists the missions that can be dealt, each once.
pub(super) fn tell_missions(map: &Map, missions: impl Iterator<Item = Mission>, page: &mut Page) {
    let mut told = Vec::new();
    for mission in missions {
        if told.is_empty() {
            page.say(msg!("A mission is one of these:"));
        }
        if !told.contains(&mission) {
            told.push(mission);
            page.hang("  ", mission.describe(map));
        }
    }
}

impl Map {
    /// Its counts, and each region with its bonus and its territories.
    pub fn to_page(&self, wording: &Wording) -> Page {
        let mut page = Page::new(wording);
        page.say(msg!(
            "{land} in {regions}, with {borders} ({one_way} one-way).",
            land = count_territories(self.territory_count() as u32),
            regions = msg!("{n} region" | "{n} regions", n = self.region_count()),
            borders = msg!("{n} border" | "{n} borders", n = self.borders().count()),
            one_way = self.one_way_borders().count(),
        ));
        for region in self.regions() {
            let (name, members) = (region_name(self, region), self.territories_in(region));
            let (name, land) = (
                Tone::Strong.of(name),
                count_territories(members.len() as u32),
            );
            page.gap();
            page.say(msg!(
                "{name}: {land}, bonus {n}",
                name,
                land,
                n = self.bonus(region)
            ));
            let members = members.iter().map(|&member| territory_name(self, member));
            page.hang("  ", Message::all_of(members));
        }
        page
    }
}
