//! What holds at a table of every rule set.

mod choices;
mod events;
mod json;
mod people;
mod reload;
mod screens;
mod secrets;
mod talk;

use tabletop_kit::laws::Lawful;
use tabletop_kit::{Engine, Hosted, strategies};

use crate::{for_all_five, samples};

/// Moments from the start to the end of games under every kind of setting.
fn moments<G: Lawful>() -> Vec<Engine<G>> {
    let games = samples(strategies::games::<G>(G::configs()), 24);
    let moments = games.iter().flat_map(|game| {
        let moves = game.record().moves().len();
        [0, 1, 3, 6, 11, 15, 16]
            .map(|part| Engine::replay(&game.record().prefix(moves * part / 16)))
    });
    moments.collect()
}

fn at_any_moment<G: Lawful + Hosted>() {
    let moments = moments::<G>();
    choices::are_exactly_the_legal_commands(&moments);
    json::fits_its_schemas_and_loads(&moments);
    secrets::stay_hidden(&moments);
    talk::takes_any_line(&moments);
}

fn with_people<G: Lawful + Hosted>() {
    let moments = moments::<G>();
    people::can_be_late(&moments);
    people::are_told_what_is_wanted(&moments);
    people::are_ranked(&moments);
    people::can_join_late(&moments);
    reload::loses_nothing(&moments);
}

fn on_a_screen<G: Lawful + Hosted>() {
    let moments = moments::<G>();
    screens::have_words_for_every_choice(&moments);
    screens::mark_only_places_of_the_picture(&moments);
    screens::get_hints_among_the_choices(&moments);
}

fn with_names<G: Lawful + Hosted>() {
    people::are_called_by_their_names(&moments::<G>());
}

for_all_five!(at_any_moment, with_people, on_a_screen, with_names);
