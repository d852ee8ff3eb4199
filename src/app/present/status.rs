//! The screen in words, for a screen reader.

use std::time::Duration;

use crate::{
    app::{App, Banner, MenuPage, Overlay, describe::describe, round::Phase},
    msg,
};

impl App {
    /// A few sentences on what is shown, with the score. During play they change only with a score, so
    /// that they can be read out at each change.
    pub fn status(&self, now: Duration) -> String {
        let view = self.view(now);
        let mut parts = Vec::from_iter(view.countdown.map(|beats| beats.to_string()));
        parts.extend(view.message);
        match &view.overlay {
            Some(Overlay::Menu(page)) => parts.extend(self.menu_in_words(page)),
            Some(Overlay::Banner(card)) => parts.extend(self.card_in_words(card)),
            None => parts.extend(view.badge),
        }
        let scores = match self.top_menu() {
            Some(_) => self.scores(),
            None => view.stats,
        };
        let is_alone = scores[0].seat.is_none();
        for stat in scores
            .iter()
            .take_while(|stat| is_alone || stat.seat.is_some())
        {
            let name = stat.label.as_str();
            if is_alone {
                parts.push(format!("{name} {}", stat.value));
                break;
            }
            parts.push(self.say(msg!("score-of", name = name, score = stat.value)));
        }
        let is_waiting = matches!(self.round.phase, Phase::Ready | Phase::Paused);
        if self.screens.is_empty() && is_waiting && view.game.snake().is_on_board() {
            parts.push(describe(view.game, self.config.lang));
        }
        self.as_sentences(parts)
    }

    fn menu_in_words(&self, page: &MenuPage) -> Vec<String> {
        let row = &page.rows[page.selected];
        let value = match row.stars {
            Some(stars) => self.stars_in_words(stars),
            None => row.value.clone(),
        };
        let place = msg!("row-of", row = page.selected + 1, rows = page.rows.len());
        let mut parts = vec![format!("{} {value}", row.label).trim_end().to_owned()];
        parts.extend(page.note.clone());
        parts.push(format!("{} {}", page.title, self.say(place)));
        parts.extend(page.subtitle.clone());
        parts
    }

    fn card_in_words(&self, card: &Banner) -> Vec<String> {
        let mut parts = vec![card.title.clone()];
        parts.extend(card.stars.map(|stars| self.stars_in_words(stars)));
        parts.extend(card.celebration.clone());
        parts.extend(card.lines.iter().cloned());
        parts
    }

    /// A full stop makes a voice pause.
    fn as_sentences(&self, mut parts: Vec<String>) -> String {
        let full_stop = self.say("full-stop");
        for part in &mut parts {
            if part.ends_with(char::is_alphanumeric) {
                *part += &full_stop;
            }
        }
        parts.join(" ")
    }
}
