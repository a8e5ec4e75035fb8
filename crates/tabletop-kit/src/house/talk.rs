//! The base game's boards and typed lines, with the rule's own commands and events among them.

use super::error::rule_text;
use super::on_top::OnHosted;
use crate::talk::typed::{plain, unaccented, verb_and_rest};
use crate::talk::{Guide, Moment, News, Page, Prompt, Reading, Scene, Talk, TalkError};
use crate::{Hosted, Message, Outcome, Seat, msg};

pub(super) struct HouseTalk;

fn base_scene<'a, G: OnHosted>(scene: &Scene<'a, G>) -> Scene<'a, G::Base> {
    scene.of_part(G::base_view(&scene.view).clone(), scene.rules, |event| {
        G::base_event(event).copied()
    })
}

impl<G: OnHosted> Talk<G> for HouseTalk {
    fn guide(&self, scene: &Scene<'_, G>) -> Guide {
        let (mut guide, (about, forms)) = (G::Base::talk().guide(&base_scene(scene)), G::help());
        let in_play = msg!("The house rule `{rule}` is in play.", rule = G::NAME);
        let about = (!about.is_empty()).then(|| rule_text(about));
        guide
            .introduction
            .say(scene.text(Message::sentences([in_play].into_iter().chain(about))));
        for &(form, meaning) in forms {
            guide
                .vocabulary
                .forms
                .push((rule_text(form), rule_text(meaning)));
            guide.vocabulary.verbs.extend(form.split(' ').next());
        }
        guide
    }

    fn moment(&self, scene: &Scene<'_, G>) -> Moment {
        let mut moment = G::Base::talk().moment(&base_scene(scene));
        moment.is_private |= G::HAS_SECRETS;
        moment
    }

    fn draw(&self, scene: &Scene<'_, G>, page: &mut Page) {
        G::Base::talk().draw(&base_scene(scene), page);
        G::describe(&scene.view)
            .into_iter()
            .for_each(|line| page.say(rule_text(&line)));
    }

    fn standing(&self, scene: &Scene<'_, G>, page: &mut Page) {
        G::Base::talk().standing(&base_scene(scene), page);
        G::describe(&scene.view)
            .into_iter()
            .for_each(|line| page.say(rule_text(&line)));
    }

    /// The base game tells its events in one piece, so the rule's own stand before or after that.
    fn tell(&self, scene: &Scene<'_, G>, news: &News<'_, G>, page: &mut Page) {
        let is_own = |event: &&G::Event| G::base_event(event).is_none();
        let (first, later) = news
            .events
            .split_at(news.events.iter().take_while(is_own).count());
        first
            .iter()
            .for_each(|event| page.say(scene.message(event)));
        if !later.is_empty() {
            let base_news = News {
                before: G::base_view(&news.before).clone(),
                events: later.iter().filter_map(G::base_event).copied().collect(),
                detail: news.detail,
            };
            G::Base::talk().tell(&base_scene(scene), &base_news, page);
        }
        later
            .iter()
            .filter(is_own)
            .for_each(|event| page.say(scene.message(event)));
    }

    fn verdict(&self, scene: &Scene<'_, G>, outcome: Outcome) -> Message {
        G::Base::talk().verdict(&base_scene(scene), outcome)
    }

    fn prompt(&self, scene: &Scene<'_, G>, seat: Seat) -> Prompt {
        G::Base::talk().prompt(&base_scene(scene), seat)
    }

    fn read(&self, scene: &Scene<'_, G>, seat: Seat, line: &str) -> Result<Reading<G>, TalkError> {
        let verb = verb_and_rest(line).0;
        if G::help()
            .1
            .iter()
            .any(|(form, _)| form.split(' ').next() == Some(&verb))
        {
            return read_own(scene, &verb, line).map(Reading::Send);
        }
        Ok(
            match G::Base::talk().read(&base_scene(scene), seat, line)? {
                Reading::Send(command) => Reading::Send(G::from_base(command)),
                Reading::Repeat(first, next) => Reading::Repeat(
                    G::from_base(first),
                    Box::new(move |view| next(G::base_view(view)).map(G::from_base)),
                ),
                Reading::Ask(question) => Reading::Ask(question),
                Reading::Show(page) => Reading::Show(page),
            },
        )
    }

    fn tidy(&self, view: &G::View<'_>, command: G::Command) -> G::Command {
        let tidied = |command| G::from_base(G::Base::talk().tidy(G::base_view(view), command));
        G::base_command(command).map_or(command, tidied)
    }

    fn hint(&self, scene: &Scene<'_, G>, command: G::Command) -> Option<Message> {
        G::Base::talk().hint(&base_scene(scene), G::base_command(command)?)
    }

    fn odds(&self, scene: &Scene<'_, G>, seat: Seat, about: &str) -> Result<Page, TalkError> {
        let mut page = G::Base::talk().odds(&base_scene(scene), seat, about)?;
        page.say(msg!(
            "These odds leave the house rule `{rule}` out.",
            rule = G::NAME
        ));
        Ok(page)
    }
}

/// The one of the rule's legal commands whose notation is the line or starts with it, whatever its
/// quotes, accents and letter case.
fn read_own<G: OnHosted>(
    scene: &Scene<'_, G>,
    verb: &str,
    line: &str,
) -> Result<G::Command, TalkError> {
    let loose = |text: &str| unaccented(&plain(text).replace('"', ""));
    let own = G::own_commands(&scene.view).into_iter();
    let mut fitting = Vec::from_iter(own.map(|command| (command, scene.show(&command))));
    let typed = loose(line);
    fitting.retain(|(_, notation)| loose(notation).starts_with(&typed));
    if let Some(&(command, _)) = fitting.iter().find(|(_, it)| loose(it) == typed) {
        return Ok(command);
    }
    match fitting[..] {
        [(command, _)] => Ok(command),
        [] => G::parse_command(scene.rules, &plain(line)).map_err(|_| {
            TalkError::unusable(msg!(
                "no such `{verb}` is allowed now: type `rules` or `help`",
                verb
            ))
        }),
        _ => Err(TalkError::ambiguous(
            line.trim(),
            fitting.iter().map(|(_, it)| it.as_str()),
        )),
    }
}
