//! Any number of boards that step together. Results go into arrays that Python owns.

use std::{
    path::PathBuf,
    sync::Mutex,
    time::{Duration, Instant},
};

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::{
    exceptions::{PyIndexError, PyRuntimeError},
    prelude::*,
    types::PyBytes,
};
use smart_snake::{
    app::{Config, Lang, View, scoreboard},
    frontend::export,
    game::{PlayerKind, Rules, level, replay::Playback},
    store::{FileKind, check_output, write_whole},
};

use crate::{
    episode::{Episode, Transition},
    observation::Before,
    options::Options,
    value_error,
};

const BOARD_PIXELS: i32 = 384;
/// How long the expert may think before Ctrl-C is looked for.
pub const SIGNAL_TIME: Duration = Duration::from_millis(50);

#[pyclass]
pub struct Batch {
    options: Options,
    /// None before the first reset. The lock only lets Python's threads share it; Python itself keeps
    /// them from using it at once.
    episodes: Mutex<Vec<Episode>>,
}

fn check_length(found: usize, wanted: usize) -> PyResult<()> {
    match found == wanted {
        true => Ok(()),
        false => Err(value_error(format!(
            "an array has {found} entries, and needs {wanted}"
        ))),
    }
}

impl Batch {
    fn parts(&mut self) -> PyResult<(&Options, &mut [Episode])> {
        match self.episodes.get_mut() {
            Ok(episodes) if !episodes.is_empty() => Ok((&self.options, episodes)),
            _ => Err(PyRuntimeError::new_err("call reset() first")),
        }
    }

    pub fn episode(&mut self, index: usize) -> PyResult<(&Options, &mut Episode)> {
        let (options, episodes) = self.parts()?;
        let episode = episodes
            .get_mut(index)
            .ok_or(PyIndexError::new_err("there is no such board"))?;
        Ok((options, episode))
    }

    fn observation_bytes(&self) -> usize {
        self.options.shape().iter().product()
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(options: Options) -> Self {
        Self {
            options,
            episodes: Mutex::default(),
        }
    }

    /// Makes a board for each seed.
    fn seed(&mut self, py: Python, seeds: Vec<u64>, swap_seats: bool) -> PyResult<()> {
        let new_episode = |&seed: &u64| Episode::new(&self.options, seed, swap_seats);
        let episodes: PyResult<Vec<_>> = py.detach(|| seeds.iter().map(new_episode).collect());
        self.episodes = Mutex::new(episodes?);
        Ok(())
    }

    /// Starts the next episode on every board.
    fn restart(&mut self, py: Python) -> PyResult<()> {
        let (options, episodes) = self.parts()?;
        py.detach(|| {
            episodes
                .iter_mut()
                .try_for_each(|episode| episode.restart(options))
        })
    }

    fn observe(&mut self, mut observations: PyReadwriteArray1<u8>) -> PyResult<()> {
        let bytes = self.observation_bytes();
        let (options, episodes) = self.parts()?;
        let observations = observations.as_slice_mut()?;
        check_length(observations.len(), bytes * episodes.len())?;
        for (episode, observation) in episodes.iter().zip(observations.chunks_exact_mut(bytes)) {
            options.observation.write(&episode.game, observation);
        }
        Ok(())
    }

    /// A board whose episode is over starts the next, and its action is ignored. `flags` gets three rows:
    /// terminated, truncated and won.
    fn step(
        &mut self,
        py: Python,
        actions: PyReadonlyArray1<i64>,
        mut observations: PyReadwriteArray1<u8>,
        mut rewards: PyReadwriteArray1<f32>,
        mut flags: PyReadwriteArray1<bool>,
        mut scores: PyReadwriteArray1<i32>,
    ) -> PyResult<()> {
        let bytes = self.observation_bytes();
        let (options, episodes) = self.parts()?;
        let count = episodes.len();
        let actions = actions.as_slice()?;
        let observations = observations.as_slice_mut()?;
        let rewards = rewards.as_slice_mut()?;
        let flags = flags.as_slice_mut()?;
        let scores = scores.as_slice_mut()?;
        for length in [
            actions.len(),
            observations.len() / bytes,
            rewards.len(),
            flags.len() / 3,
            scores.len(),
        ] {
            check_length(length, count)?;
        }
        // A copy, since another thread could change the array once it has been checked.
        let actions = Vec::from_iter(actions.iter().map(|&action| action as u64));
        check_action(actions.iter().copied().max().unwrap_or(0) as i64, options)?;

        py.detach(|| {
            let boards = episodes
                .iter_mut()
                .zip(observations.chunks_exact_mut(bytes));
            for (index, (episode, observation)) in boards.enumerate() {
                let transition = if episode.is_over {
                    episode.restart(options)?;
                    options.observation.write(&episode.game, observation);
                    Transition::default()
                } else {
                    step(episode, actions[index] as usize, options, observation)
                };
                rewards[index] = transition.reward;
                flags[index] = transition.terminated;
                flags[count + index] = transition.truncated;
                flags[2 * count + index] = episode.has_won();
                scores[index] = episode.game.snake().score() as i32;
            }
            Ok(())
        })
    }

    /// A step of the first board: its reward, terminated, truncated, won and score.
    fn step_one(
        &mut self,
        action: i64,
        mut observation: PyReadwriteArray1<u8>,
    ) -> PyResult<(f32, bool, bool, bool, usize)> {
        check_length(observation.as_slice()?.len(), self.observation_bytes())?;
        let (options, episode) = self.episode(0)?;
        check_action(action, options)?;
        if episode.is_over {
            return Err(PyRuntimeError::new_err("the episode is over: call reset()"));
        }
        let Transition {
            reward,
            terminated,
            truncated,
        } = step(
            episode,
            action as usize,
            options,
            observation.as_slice_mut()?,
        );
        Ok((
            reward,
            terminated,
            truncated,
            episode.has_won(),
            episode.game.snake().score(),
        ))
    }

    fn action_masks(&mut self, mut masks: PyReadwriteArray1<bool>) -> PyResult<()> {
        let (options, episodes) = self.parts()?;
        let masks = masks
            .as_slice_mut()?
            .chunks_exact_mut(options.actions.count());
        for (episode, mask) in episodes.iter().zip(masks) {
            options.actions.mask(&episode.game, mask);
        }
        Ok(())
    }

    fn expert_actions(&mut self, py: Python) -> PyResult<Vec<usize>> {
        let (options, episodes) = self.parts()?;
        let mut actions = Vec::new();
        while actions.len() < episodes.len() {
            py.detach(|| {
                let until = Instant::now() + SIGNAL_TIME;
                for episode in &mut episodes[actions.len()..] {
                    let direction = episode.advice(options);
                    actions.push(options.actions.action(direction, &episode.game));
                    if Instant::now() > until {
                        break;
                    }
                }
            });
            py.check_signals()?;
        }
        Ok(actions)
    }

    fn text(&mut self, index: usize) -> PyResult<String> {
        let game = &self.episode(index)?.1.game;
        Ok(format!(
            "{}Score {}  Moves {}\n",
            level::draw(game),
            game.snake().score(),
            game.moves()
        ))
    }

    /// Its height, its width and its RGB bytes.
    fn pixels<'py>(
        &mut self,
        py: Python<'py>,
        index: usize,
    ) -> PyResult<(u16, u16, Bound<'py, PyBytes>)> {
        let (options, episode) = self.episode(index)?;
        let config = Config::new(Rules::default(), Lang::En);
        let mut players = vec![PlayerKind::Human.into()];
        players.extend(options.rivals.iter().map(|rival| rival.player()));
        let mut view = View::of(&episode.game, config.theme());
        view.stats = scoreboard(&episode.game, &players, true, Lang::En);
        let picture = py.detach(|| export::picture(&view, BOARD_PIXELS));
        Ok((
            picture.height,
            picture.width,
            PyBytes::new(py, &picture.rgb),
        ))
    }

    /// Writes a board's episode so far, as a replay or else as a GIF.
    fn save(
        &mut self,
        py: Python,
        index: usize,
        path: PathBuf,
        name: &str,
        as_gif: bool,
    ) -> PyResult<()> {
        let (options, episode) = self.episode(index)?;
        check_output(
            &path,
            if as_gif {
                FileKind::Gif
            } else {
                FileKind::Replay
            },
        )
        .map_err(value_error)?;
        py.detach(move || {
            let replay = episode.replay(options, name)?;
            let bytes = if as_gif {
                let mut playback = Playback::new(replay.into()).map_err(value_error)?;
                export::gif(&mut playback, &Config::new(Rules::default(), Lang::En))
                    .map_err(value_error)?
            } else {
                replay.to_json().into_bytes()
            };
            Ok(write_whole(&path, &bytes)?)
        })
    }
}

fn check_action(action: i64, options: &Options) -> PyResult<()> {
    let last = options.actions.count() as i64 - 1;
    match (0..=last).contains(&action) {
        true => Ok(()),
        false => Err(value_error(format!(
            "an action is from 0 to {last}, not {action}"
        ))),
    }
}

#[inline]
fn step(
    episode: &mut Episode,
    action: usize,
    options: &Options,
    observation: &mut [u8],
) -> Transition {
    let before = Before::of(episode.game.snake());
    let transition = episode.step(options.actions.direction(action, &episode.game), options);
    options
        .observation
        .update(&episode.game, &before, observation);
    transition
}
