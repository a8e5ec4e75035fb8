//! The verb `odds`.

use animal_trail_core::odds::RaceOdds;
use animal_trail_core::{AnimalTrail, Route};
use anyhow::Result;
use battleship_core::classic::odds::FleetOdds;
use battleship_core::classic::{Chart, Config};
use battleship_core::{Cell, Contact};
use risk_core::odds::BattleOdds;
use risk_core::{Army, UnitTable};
use serde::Serialize;
use tabletop_kit::talk::{Page, Scene};
use tabletop_kit::{Engine, Hosted, Seat};

use crate::args::{BattleshipOdds, RiskOdds, TrailOdds};
use crate::exit::bad_argument;
use crate::screen;

#[derive(Serialize)]
struct HeatMap {
    layouts: u128,
    cells: Vec<Vec<f64>>,
}

pub(crate) fn battleship(args: &BattleshipOdds) -> Result<()> {
    let size = args.board.size.unwrap_or_default();
    let fleet = args.board.fleet.clone().unwrap_or_default();
    let mut builder = Config::builder().size(size).fleet(fleet);
    if args.board.no_contact {
        builder = builder.contact(Contact::Forbidden);
    }
    let config = builder.build().map_err(bad_argument)?;
    let chart = Chart::from_shots(config.rules(), args.shots.as_deref().unwrap_or_default());
    let chart = chart.map_err(|cause| bad_argument(format!("--shots: {cause}")))?;
    let odds = FleetOdds::new(config.rules(), &chart).map_err(bad_argument)?;
    if !args.json {
        return screen::print(&odds.heat_map());
    }
    let row = |y| (0..size.width()).map(move |x| Cell::new(x, y));
    let row = |y| row(y).map(|cell| odds.probability(cell)).collect();
    screen::print_json(&HeatMap {
        layouts: odds.layouts(),
        cells: (0..size.height()).map(row).collect(),
    })
}

#[derive(Serialize)]
struct Race {
    wins: [f64; 2],
    draw: f64,
    expected_turns: f64,
}

pub(crate) fn trail(args: &TrailOdds) -> Result<()> {
    let route = crate::trail::route_flag(&args.trail)?;
    if !matches!(route, Route::Custom(_)) {
        return Err(bad_argument(format!(
            "{route} trails are all different: give the cells of one, such as 'S _ c _ b F'"
        )));
    }
    let builder = animal_trail_core::Config::builder()
        .route(route)
        .first_name("Seat 1".parse()?)
        .second_name("Seat 2".parse()?);
    // With the trail given, nothing is drawn before the first roll, so any seed will do.
    let engine = Engine::<AnimalTrail>::new(builder.build().map_err(bad_argument)?, 0);
    let scene = Scene::new(&engine, Seat::FIRST);
    if args.json {
        let odds = RaceOdds::new(&scene.view).map_err(bad_argument)?;
        return screen::print_json(&Race {
            wins: [Seat::FIRST, Seat::SECOND].map(|seat| odds.win(seat)),
            draw: odds.draw(),
            expected_turns: odds.expected_turns(),
        });
    }
    let mut page = Page::default();
    page.draw(scene.view.trail().to_string());
    let told = AnimalTrail::talk().odds(&scene, Seat::FIRST, "", &mut page);
    told.map_err(bad_argument)?;
    screen::print(&page)
}

#[derive(Serialize)]
struct Battle {
    conquest: f64,
    attacker_losses: f64,
    defender_losses: f64,
    best_squad: Army,
}

pub(crate) fn risk(args: &RiskOdds) -> Result<()> {
    let (attack, defence) = (args.attack, args.defend);
    let odds = BattleOdds::new(&UnitTable::default(), attack, defence).map_err(bad_argument)?;
    if args.json {
        return screen::print_json(&Battle {
            conquest: odds.conquest(),
            attacker_losses: odds.expected_attacker_losses(),
            defender_losses: odds.expected_defender_losses(),
            best_squad: odds.best_squad(),
        });
    }
    screen::print(&odds.to_page())
}
