//! The panel under the map: how the game and each side stand.

use tabletop_kit::svg::{self, Element, INK, label, token};
use tabletop_kit::{Message, Outcome, Seat, Status, msg};

use super::tags;
use crate::view::holdings;
use crate::wording::neutral_army;
use crate::{RiskView, Standing};

/// The panel is drawn at this width, and scaled to the sheet's.
pub(super) const WIDTH: i32 = 1200;
const COLUMN: i32 = 390;
const ROW: i32 = 52;

/// The neutral army has a seat's number, but no seat's colours.
pub(super) fn player(view: &impl RiskView, side: Seat) -> Option<Seat> {
    (!view.board().is_neutral(side)).then_some(side)
}

/// The panel and its height. It explains the tags if the map has any.
pub(super) fn draw(view: &impl RiskView, has_tags: bool) -> (Element, i32) {
    let has_stars = view
        .board()
        .sides()
        .any(|seat| view.capital(seat).is_some());
    let stars = || {
        let key = msg!("A star marks a capital, with the number of its seat");
        label(key, [WIDTH - 20, 26], 17, WIDTH / 2 - 40).set("text-anchor", "end")
    };
    let caption = label(caption(view), [20, 26], 24, WIDTH / 2 - 20);
    let panel = Element::new("g")
        .with(
            caption
                .set("text-anchor", "start")
                .set("font-weight", "bold"),
        )
        .with_all(has_tags.then(|| tags::key([WIDTH / 2 + 20, 26])))
        .with_all(has_stars.then(stars))
        .with_all(view.board().sides().map(|side| entry(view, side)));
    (
        panel,
        56 + ROW * view.board().sides().count().div_ceil(3) as i32,
    )
}

fn caption(view: &impl RiskView) -> Message {
    match view.status() {
        Status::Over(Outcome::Win(seat)) if view.board().partners(seat).next().is_some() => {
            msg!("{Seat}'s team wins", seat)
        }
        _ => svg::caption(view),
    }
}

/// The mark of the viewer's partner, round a piece of this radius.
pub(super) fn ring(centre: [i32; 2], radius: i32) -> Element {
    let circle = svg::circle(centre, radius * 4 / 3).set("fill", "#fff");
    circle.set("class", "partner").stroke(INK, 2)
}

fn entry(view: &impl RiskView, side: Seat) -> Element {
    let (board, index, player) = (view.board(), side.index() as i32, player(view, side));
    let [x, y] = [36 + COLUMN * (index % 3), 76 + ROW * (index / 3)];
    let who = match player {
        None => neutral_army(),
        Some(seat) if view.viewer() == seat.into() => msg!("{seat} (you)", seat),
        Some(seat) => seat.into(),
    };
    let who = match board.partners(side).next() {
        Some(_) => {
            let partners = Message::all_of(board.partners(side).map(Message::from));
            msg!("{who} with {partners}", who, partners)
        }
        None => who,
    };
    let heading = match (board.standing(side), board.reserve(side)) {
        (Some(Standing::Resigned), _) => msg!("{Who}, resigned", who),
        (Some(Standing::Eliminated { .. }), _) => msg!("{Who}, eliminated", who),
        (_, 0) => who.capitalised(),
        (_, n) => msg!("{Who}, {n} to place", who, n),
    };
    let line = |text, y| label(text, [x + 30, y], 19, COLUMN - 60).set("text-anchor", "start");
    let number = player.map_or(String::new(), |seat| seat.to_string());
    Element::new("g")
        .with_all(view.is_partner(side).then(|| ring([x, y], 18)))
        .with(token(player, [x, y], 18, number))
        .with(line(heading, y - 11).set("font-weight", "bold"))
        .with(line(holdings(view, side), y + 12))
}
