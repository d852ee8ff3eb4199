//! The pages Race and Two players. Their choices go on top of the player's rules, and leave those as
//! they are.

use super::{Item, Page, Row};
use crate::{
    app::{App, MAX_PEOPLE},
    game::{MAX_SNAKES, PlayerKind, Rules, replay::Category},
    msg,
};

const SKILLS: [PlayerKind; 4] = [
    PlayerKind::Easy,
    PlayerKind::Medium,
    PlayerKind::Hard,
    PlayerKind::Smart,
];
/// Without a goal, the last snake left wins.
const GOALS: [Option<usize>; 8] = [
    None,
    Some(5),
    Some(10),
    Some(15),
    Some(20),
    Some(25),
    Some(30),
    Some(50),
];
/// Each has one half of the screen.
const MOST_PEOPLE_BY_TOUCH: usize = 2;

#[derive(Clone, Copy)]
struct Party {
    people: usize,
    programs: usize,
    skill: PlayerKind,
    goal: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum PartyDial {
    People,
    Programs,
    Skill,
    Goal,
}

pub(super) struct Parties {
    race: Party,
    two_players: Party,
}

impl Default for Parties {
    fn default() -> Self {
        let race = Party {
            people: 1,
            programs: 1,
            skill: PlayerKind::Easy,
            goal: Some(15),
        };
        let two_players = Party {
            people: 2,
            programs: 0,
            goal: None,
            ..race
        };
        Self { race, two_players }
    }
}

/// The choice after or before `current`, round and round.
fn turned<T: Copy + PartialEq>(choices: impl IntoIterator<Item = T>, current: T, up: bool) -> T {
    let choices: Vec<T> = choices.into_iter().collect();
    let place = choices.iter().position(|&one| one == current).unwrap_or(0);
    let step = if up { 1 } else { choices.len() - 1 };
    choices[(place + step) % choices.len()]
}

impl App {
    fn party(&self, page: &Page) -> Party {
        match page {
            Page::Race => self.menu_state.parties.race,
            _ => self.menu_state.parties.two_players,
        }
    }

    pub(super) fn party_rows(&self, page: &Page) -> Vec<Row> {
        let party = self.party(page);
        let dial = |dial, id| self.row(Item::Party(dial), id);
        let mut rows = vec![self.row(Item::StartParty, "menu-start")];
        if *page == Page::TwoPlayers && !self.platform.is_touch {
            rows.push(dial(PartyDial::People, "menu-people").with_value(party.people));
        }
        let goal = match party.goal {
            Some(goal) => msg!("goal-first-to", goal = goal),
            None => msg!("goal-last-snake"),
        };
        rows.push(dial(PartyDial::Goal, "menu-goal").with_value(self.say(goal)));
        rows.push(dial(PartyDial::Programs, "menu-rivals").with_value(party.programs));
        if party.programs > 0 {
            let skill = self.say(msg!(format!("player-{}", party.skill)));
            rows.push(dial(PartyDial::Skill, "menu-skill").with_value(skill));
        }
        rows
    }

    pub(super) fn turn_party_dial(&mut self, page: &Page, dial: PartyDial, up: bool) {
        let mut party = self.party(page);
        let fewest_programs = usize::from(party.people == 1);
        match dial {
            PartyDial::People => party.people = turned(2..=MAX_PEOPLE, party.people, up),
            PartyDial::Programs => {
                let counts = fewest_programs..=MAX_SNAKES - party.people;
                party.programs = turned(counts, party.programs, up);
            }
            PartyDial::Skill => party.skill = turned(SKILLS, party.skill, up),
            PartyDial::Goal => party.goal = turned(GOALS, party.goal, up),
        }
        party.programs = party.programs.min(MAX_SNAKES - party.people);
        match page {
            Page::Race => self.menu_state.parties.race = party,
            _ => self.menu_state.parties.two_players = party,
        }
    }

    pub(super) fn party_category(&self, page: &Page) -> Category {
        let mut party = self.party(page);
        if self.platform.is_touch {
            party.people = party.people.min(MOST_PEOPLE_BY_TOUCH);
        }
        let mut rivals = vec![PlayerKind::Human; party.people - 1];
        rivals.resize(rivals.len() + party.programs, party.skill);
        let snakes = 1 + rivals.len();
        let rules = Rules {
            snakes,
            goal: party.goal,
            // With one piece among many snakes, most would never get a bite.
            food: self.config.rules.food.max(snakes.div_ceil(2)),
            ..self.config.rules.clone()
        };
        Category { rules, rivals }
    }
}
