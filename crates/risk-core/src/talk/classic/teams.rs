//! Teams and fog, in words.

use tabletop_kit::talk::{Page, Scene};
use tabletop_kit::{Message, Outcome, Seat, msg};

use crate::Board;
use crate::classic::{Classic, Goal, Rules};

/// Lists the teams as they are now, if there are any.
pub(super) fn tell(scene: &Scene<'_, Classic>, page: &mut Page) {
    let board = scene.view.board();
    if board.has_teams() {
        let leads = |&seat: &Seat| board.partners(seat).all(|partner| partner > seat);
        let teams = scene.players.seats().filter(leads);
        let teams = teams.map(|seat| members(board, seat));
        let teams = teams.reduce(|one, other| msg!("{one} versus {other}", one, other));
        page.say(msg!("Teams: {teams}.", teams = teams.unwrap_or_default()));
    }
}

fn members(board: &Board, seat: Seat) -> Message {
    Message::all_of(board.team(seat).map(Message::from))
}

/// The outcome, if it is a win that partners share.
pub(super) fn verdict(scene: &Scene<'_, Classic>, outcome: Outcome) -> Option<Message> {
    let (board, Outcome::Win(seat)) = (scene.view.board(), outcome) else {
        return None;
    };
    board.partners(seat).next()?;
    let is_yours = |it| scene.is_sole_person(it) && scene.is_you(it);
    Some(match board.team(seat).any(is_yours) {
        true => msg!("Your team wins!"),
        false => msg!("{Seats} win as a team.", seats = members(board, seat)),
    })
}

/// How a team wins, if there are teams.
pub(super) fn goal(rules: &Rules) -> Option<Message> {
    let settings = rules.settings();
    settings.teams.as_ref()?;
    Some(match (settings.goal, settings.capitals_to_take) {
        (Goal::Capitals, None) => {
            msg!("Win as a team, by holding all the capitals or by putting the other teams out.")
        }
        (Goal::Capitals, Some(n)) => msg!(
            "Win as a team, by holding your team's capitals and {n} more, or by putting the other \
             teams out.",
            n
        ),
        _ => msg!("Win as a team, by putting the other teams out."),
    })
}

/// The rules of teams and of fog, where they are in play.
pub(super) fn explain(rules: &Rules, page: &mut Page) {
    if rules.settings().teams.is_some() {
        page.say(msg!(
            "You cannot attack a partner. After setting up you may reinforce or fortify a partner's \
             territory, and those armies become the partner's. Partners see each other's cards, and \
             what they hold counts together towards a win. They share it even if they were put out, \
             but a seat that resigns leaves its team."
        ));
    }
    if rules.settings().fog {
        page.say(msg!(
            "Fog hides all but the territories of your own side and those that they border. You \
             hear only of what happens in your sight, and of trades and eliminations. The fog lifts \
             when the game ends."
        ));
    }
}
