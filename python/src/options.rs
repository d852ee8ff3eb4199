//! What an environment is made with. Rules are given as on the command line.

use std::collections::HashMap;

use pyo3::prelude::*;
use smart_snake::{
    app::{Choice, Config, Lang, Rival, Setting, Values},
    bots::Contestant,
    game::{Game, Rules},
    journey::Stage,
    pilot::Effort,
    store::{Disk, Home, find_level},
};

use crate::{actions::Actions, observation::Observation, value_error};

#[derive(Clone, Copy)]
pub struct Rewards {
    pub point: f32,
    pub death: f32,
    pub win: f32,
    pub step: f32,
}

#[pyclass(frozen, from_py_object)]
#[derive(Clone)]
pub struct Options {
    pub rules: Rules,
    pub rivals: Vec<Contestant>,
    pub observation: Observation,
    pub actions: Actions,
    pub rewards: Rewards,
    pub effort: Effort,
}

#[pymethods]
impl Options {
    #[new]
    fn new(
        rules: HashMap<String, String>,
        observation: &str,
        actions: &str,
        rewards: [f32; 4],
        effort: &str,
    ) -> PyResult<Self> {
        let config = config(&rules)?;
        let first = Game::new(config.rules.clone(), 0).map_err(value_error)?;
        let contestant = |rival: &Rival| rival.contestant().cloned();
        let rivals: Option<Vec<_>> = config.rivals.iter().map(contestant).collect();
        let [point, death, win, step] = rewards;
        Ok(Self {
            rules: first.rules().clone(),
            rivals: rivals.ok_or(value_error(
                "rival: choose from easy, medium, hard, greedy, smart",
            ))?,
            observation: match observation {
                "board" => Observation::board(&first),
                "features" => Observation::Features,
                _ => return Err(value_error("observation: choose from board, features")),
            },
            actions: match actions {
                "absolute" => Actions::Absolute,
                "relative" => Actions::Relative,
                _ => return Err(value_error("actions: choose from absolute, relative")),
            },
            rewards: Rewards {
                point,
                death,
                win,
                step,
            },
            effort: effort
                .parse()
                .map_err(|_| value_error("effort: choose from fast, normal, best"))?,
        })
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.actions.count()
    }

    #[getter]
    pub fn shape(&self) -> Vec<usize> {
        self.observation.shape(self.rules.size)
    }

    /// The name of each plane or feature, with its highest value.
    #[getter]
    fn parts(&self) -> Vec<(String, u8)> {
        self.observation.parts()
    }
}

fn config(rules: &HashMap<String, String>) -> PyResult<Config> {
    let mut config = Config::new(Rules::of_benchmarks(), Lang::En);
    if let Some(name) = rules.get("stage") {
        if rules.len() > 1 {
            return Err(value_error("a stage sets every rule, so give no other"));
        }
        let stage = Stage::named(name).ok_or(value_error(
            "stage: 'snake journey --list' names the stages",
        ))?;
        config.set_stage(stage);
        return Ok(config);
    }

    let known = Vec::from_iter(Setting::rules().map(|setting| setting.key));
    if let Some(key) = rules.keys().find(|key| !known.contains(&key.as_str())) {
        return Err(value_error(format!(
            "there is no rule {key:?}: choose from {}, stage",
            known.join(", ")
        )));
    }
    for setting in Setting::rules() {
        let Some(value) = rules.get(setting.key) else {
            continue;
        };
        let choice = match setting.values {
            Values::Level => level(value)?,
            _ => Choice::new(setting.key, value),
        };
        let refusal = |advice| value_error(format!("{}={value:?}: {advice}", setting.key));
        config.apply(&choice).map_err(refusal)?;
    }
    Ok(config)
}

fn level(name: &str) -> PyResult<Choice> {
    if name == "none" {
        return Ok(Choice::level(None));
    }
    match find_level(&Disk, &Home::find().map_err(value_error)?, name) {
        Some(found) => Ok(Choice::level(Some(&found.map_err(value_error)?))),
        None => Err(value_error(format!("there is no level or file {name:?}"))),
    }
}
