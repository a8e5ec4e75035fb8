//! The verb `odds`.

use animal_trail_core::odds::RaceOdds;
use animal_trail_core::{AnimalTrail, Route};
use anyhow::Result;
use battleship_core::Contact;
use battleship_core::classic::odds::FleetOdds;
use battleship_core::classic::{Chart, Classic, Config};
use risk_core::UnitTable;
use risk_core::odds::BattleOdds;
use tabletop_kit::talk::{Page, Scene};
use tabletop_kit::{Engine, Hosted, Message, Seat, Wording};

use crate::args::{BattleshipOdds, RiskOdds, TrailOdds};
use crate::exit::bad_argument;
use crate::language::wording_of;
use crate::screen;

pub(crate) fn battleship(args: &BattleshipOdds) -> Result<()> {
    let size = args.board.size.unwrap_or_default();
    let fleet = args.board.fleet.clone().unwrap_or_default();
    let mut builder = Config::builder().size(size).fleet(fleet);
    if args.board.no_contact {
        builder = builder.contact(Contact::Forbidden);
    }
    let config = builder.build().map_err(bad_argument)?;
    let (rules, wording) = (config.rules(), wording_of::<Classic>());
    let ships = Vec::from_iter(rules.fleet().ships().iter().map(Message::from));
    let in_english = |line| {
        wording
            .to_english(line, &ships)
            .unwrap_or_else(|| line.into())
            + "\n"
    };
    let shots = String::from_iter(args.shots.iter().flat_map(|it| it.lines()).map(in_english));
    let chart = Chart::from_shots(rules, &shots).map_err(|cause| wording.say(&cause.into()));
    let chart = chart.map_err(|cause| bad_argument(format!("--shots: {cause}")))?;
    let odds =
        FleetOdds::new(rules, &chart).map_err(|cause| bad_argument(wording.say(&cause.into())))?;
    screen::print_either(args.json, &odds, || odds.worded_heat_map(&wording))
}

pub(crate) fn trail(args: &TrailOdds) -> Result<()> {
    let route = crate::trail::route_flag(&args.trail)?;
    if !matches!(route, Route::Custom(_)) {
        return Err(bad_argument(format!(
            "{route} trails are all different: give the cells of one, such as 'S _ c _ b F'"
        )));
    }
    let builder = animal_trail_core::Config::builder().route(route);
    // With the trail given, nothing is drawn before the first roll, so any seed will do.
    let engine = Engine::<AnimalTrail>::new(builder.build().map_err(bad_argument)?, 0);
    let mut scene = Scene::new(&engine, Seat::FIRST);
    let by_number = Seat::all(2).map(|seat| Some(seat.into())).collect();
    scene.wording = Wording::new(wording_of::<AnimalTrail>().language().clone(), by_number);
    if args.json {
        return screen::print_json(&RaceOdds::new(&scene.view).map_err(bad_argument)?);
    }
    let mut page = Page::default();
    page.draw(scene.view.trail().to_string());
    let told = AnimalTrail::talk().odds(&scene, Seat::FIRST, "");
    page.append(told.map_err(|cause| bad_argument(scene.say(cause)))?);
    screen::print(&page)
}

pub(crate) fn risk(args: &RiskOdds) -> Result<()> {
    let odds = BattleOdds::new(&UnitTable::default(), args.attack, args.defend);
    let odds = odds.map_err(bad_argument)?;
    let wording = wording_of::<risk_core::classic::Classic>();
    screen::print_either(args.json, &odds, || odds.to_page(&wording))
}
