//! The verb `picture`, and the pictures of `replay --html`.

use std::path::Path;

use anyhow::{Context, Result};
use risk_core::Atlas;
use tabletop_kit::svg::Element;
use tabletop_kit::{Engine, Viewer};

use crate::args::PictureArgs;
use crate::exit::bad_argument;
use crate::games::{self, Offered, Task};
use crate::{files, map, replay, screen};

/// Prints a record's position as SVG.
pub(crate) fn run(args: &PictureArgs) -> Result<()> {
    games::with_engine(&replay::load(&args.file, args.viewer)?, args)
}

impl Task for PictureArgs {
    type Output = Result<()>;

    fn run<G: Offered>(&self, engine: &Engine<G>) -> Result<()> {
        let all = engine.record().moves().len();
        let moves = self.moves.unwrap_or(all);
        if moves > all {
            let reason = format!("--move: this game has moves 0 to {all}");
            return Err(bad_argument(reason));
        }
        let engine = Engine::replay(&engine.record().prefix(moves));
        let view = engine.view(self.viewer.unwrap_or(Viewer::Spectator));
        let picture = painter(&engine, self.map.as_deref())?(&view);
        let picture = picture.context("this game has no picture")?;
        screen::write(&format!("{picture}\n"))
    }
}

/// What draws a game's views, with the coordinates of a map file if there is one.
pub(crate) fn painter<G: Offered>(
    engine: &Engine<G>,
    map: Option<&Path>,
) -> Result<impl Fn(&G::View<'_>) -> Option<Element> + use<G>> {
    let file = map.map(|path| map::Reader::default().map(path));
    let atlas = file.transpose()?.map(|file| Atlas::new(file.map()));
    let draw = move |view: &G::View<'_>| match &atlas {
        Some(atlas) => G::picture_on(atlas, view),
        None => G::picture(view),
    };
    match map.filter(|_| draw(&engine.view(Viewer::Spectator)).is_none()) {
        Some(path) => Err(files::fault(path, "the game was not played on this map")),
        None => Ok(draw),
    }
}
