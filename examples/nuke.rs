//! A house rule with its own state, command and event, at a table and under the checker:
//! `cargo run --example nuke [SEED]`.

use risk_core::classic::{Classic, Phase, Rules};
use risk_core::house::{HouseView, Play, Refusal, StatefulRule, Variant};
use risk_core::kit::text::{ParseError, Words};
use risk_core::kit::{Message, msg};
use risk_core::laws::Checker;
use risk_core::talk::Detail;
use risk_core::{Catalog, Chance, Game, Seat, Seed, Territory, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// The rule's public state: the seats that have used their nuke.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Nukes(Vec<Seat>);

impl StatefulRule for Nukes {
    type Base = Classic;
    type Settings = ();
    type Secret = ();
    type Command = Territory;
    type Event = (Seat, Option<Territory>);
    const NAME: &'static str = "nukes";
    const ABOUT: &'static str = "Each player has one nuke, which halves an enemy territory.";
    const FORMS: &'static [(&'static str, &'static str)] = &[("nuke PLACE", "use your nuke")];

    fn commands(view: &HouseView<'_, Self>, seat: Seat) -> Vec<Territory> {
        let may_nuke = view.base.phase() == Phase::Attack && !view.state.0.contains(&seat);
        let is_target =
            |&it: &_| !view.base.board().is_friendly(seat, it) && view.base.armies(it) > 1;
        Vec::from_iter(
            view.base
                .map()
                .territories()
                .filter(|it| may_nuke && is_target(it)),
        )
    }

    fn play(play: &mut Play<'_, Self>, target: Territory) -> Result<(), Refusal<Self>> {
        play.edit(|position| position.board.territories[target].units /= 2)?;
        play.state.0.push(play.seat);
        // Under fog everybody hears of the nuke, but only those who see the territory learn where.
        let (seat, seats) = (play.seat, play.base().seat_count());
        let sees = |viewer: Viewer| play.base().view(viewer).is_seen(target);
        let is_public = sees(Viewer::Spectator);
        let witnesses =
            Vec::from_iter(Seat::all(seats).filter(|&it| !is_public && sees(it.into())));
        play.tell((seat, is_public.then_some(target)));
        for witness in witnesses {
            play.tell_only(witness, (seat, Some(target)));
        }
        Ok(())
    }

    fn write_command(rules: &Rules, target: Territory) -> String {
        format!("nuke {}", rules.map().show_territory(target))
    }

    fn read_command(rules: &Rules, words: &mut Words<'_>) -> Result<Territory, ParseError> {
        words.expect("nuke")?;
        rules.map().read_territory(words)
    }

    fn sentence(rules: &Rules, (seat, target): Self::Event) -> Message {
        match target {
            Some(it) => msg!("{Seat} nuked {place}.", seat, place = rules.map().name(it)),
            None => msg!("{Seat} launched a nuke.", seat),
        }
    }

    // The rest is optional.

    fn target(target: Territory) -> Option<Territory> {
        Some(target)
    }

    fn can_be_undone(_: Self::Event) -> bool {
        true
    }

    /// A bot saves its nuke for a stack of ten.
    fn bot(
        view: &HouseView<'_, Self>,
        targets: &[Territory],
        _: &mut dyn Chance,
    ) -> Option<Territory> {
        targets
            .iter()
            .copied()
            .find(|&it| view.base.armies(it) >= 10)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let catalog = Catalog::new().with::<Variant<Nukes>>();
    let mut table = catalog.create("risk/nukes", json!({"seats": 3}), seed)?;
    table.set_players("rush,rush,rush")?;
    table.play_bots()?;
    let news = table.news(Seat::FIRST, Detail::Full).unwrap_or_default();
    for line in news.to_string().lines().filter(|it| it.contains("nuked")) {
        println!("{line}");
    }
    let loaded = catalog.load(table.save())?;
    println!(
        "{}",
        loaded
            .verdict(Seat::FIRST)
            .ok_or("the game was not finished")?
    );

    let tried = Checker::<Variant<Nukes>>::new().games(8).seed(seed).run()?;
    println!("The seven laws hold, over {} commands.", tried.commands());
    Ok(())
}
