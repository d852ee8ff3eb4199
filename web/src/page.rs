//! The app on a page: time goes in, and pixels, sounds and stored files come out.

use std::time::Duration;

use smart_snake::{
    app::{App, Config, FirstScreen, Lang, Launch, Platform, Rgb, SeedChoice, wording},
    frontend::{
        paint::{Canvas, Pointer, Scene, Viewport},
        sound,
    },
    game::Rules,
    store::{Archive, Home},
    text::Message,
};
use wasm_bindgen::prelude::*;

use crate::{files, host, planner::WorkerPlanner, storage::LocalStorage, swipe::Stroke};

/// Every stored key starts with this.
const HOME: &str = "smart-snake";
const SAMPLE_RATE: u32 = 44_100;

#[wasm_bindgen]
pub struct Page {
    pub(crate) app: App,
    pub(crate) archive: Archive,
    pub(crate) storage: LocalStorage,
    planner: WorkerPlanner,
    canvas: Canvas,
    /// Where pixels wait to be handed over.
    rgba: Vec<u32>,
    pub(crate) pointer: Pointer,
    pub(crate) strokes: Vec<Stroke>,
    /// In pixels.
    pub(crate) size: (u16, u16),
    /// Pixels to a point.
    pub(crate) density: f32,
    is_touch: bool,
    pub(crate) now: Duration,
    is_moving: bool,
}

fn duration(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds / 1000.0)
}

#[wasm_bindgen]
impl Page {
    /// Times are in milliseconds since 1970. `locales` are the browser's, the most wanted first.
    #[wasm_bindgen(constructor)]
    pub fn new(
        now: f64,
        utc_offset_minutes: i32,
        locales: Vec<String>,
        reduces_motion: bool,
        is_touch: bool,
    ) -> Self {
        wording::set_utc_offset(60 * utc_offset_minutes);
        let now = duration(now);
        let lang = locales.iter().find_map(|locale| Lang::of_locale(locale));
        let mut config = Config::new(Rules::default(), lang.unwrap_or_default());
        config.reduced_motion = reduces_motion;
        let storage = LocalStorage::default();
        let mut archive = Archive::new(storage.clone(), Home::at(HOME.into()));
        let loaded = archive.load_settings(&mut config);

        let seeds = SeedChoice::Random;
        let opening = match archive.resume() {
            Some(recording) => FirstScreen::Resumed(recording),
            None => config
                .game_to_fit(seeds.seed(now))
                .map_or(FirstScreen::Journey, FirstScreen::New),
        };
        let launch = Launch {
            config,
            seeds,
            opening,
            watching: None,
        };
        let platform = Platform {
            is_touch,
            can_share: true,
            rows: files::MENU_ROWS,
            ..Platform::default()
        };
        let planner = WorkerPlanner::default();
        let mut app = App::new(launch, platform, Box::new(planner.clone()), now);
        if let Err(mistake) = loaded {
            app.tell(mistake);
        }
        Self {
            app,
            archive,
            storage,
            planner,
            canvas: Canvas::default(),
            rgba: Vec::new(),
            pointer: Pointer::default(),
            strokes: Vec::new(),
            size: (1, 1),
            density: 1.0,
            is_touch,
            now,
            is_moving: false,
        }
    }

    /// Call it before each other call.
    pub fn set_time(&mut self, now: f64) {
        self.now = duration(now).max(self.now);
    }

    /// The canvas has this many pixels now, and has been cleared.
    pub fn resize(&mut self, width: u16, height: u16, density: f32) {
        self.size = (width.max(1), height.max(1));
        self.density = density;
        self.canvas = Canvas::default();
    }

    pub(crate) fn set_touch(&mut self, is_touch: bool) {
        self.is_touch = is_touch;
        self.app.set_touch(is_touch);
    }

    /// Makes the moves that are due, and does all that the app asks.
    pub fn advance(&mut self) {
        self.app.advance(self.now);
        if self.serve_store() {
            self.app.advance(self.now);
        }
        for effect in self.app.take_sounds() {
            host::play_sound(&sound::samples(effect, SAMPLE_RATE), SAMPLE_RATE);
        }
        for request in self.app.take_platform_requests() {
            self.serve_platform(request);
        }
    }

    /// Returns whether the app has heard anything.
    fn serve_store(&mut self) -> bool {
        let mut has_news = false;
        for request in self.app.take_store_requests() {
            for reply in self.archive.answer(request) {
                self.app.receive(reply);
                has_news = true;
            }
        }
        has_news
    }

    /// Paints what has changed.
    pub fn draw(&mut self) {
        let viewport = Viewport::of_screen(self.size.0, self.size.1, self.density, self.is_touch);
        let scene = Scene::of(&self.app.view(self.now), viewport, self.pointer.mouse());
        for area in self.canvas.paint(&scene) {
            host::put_pixels(
                self.canvas.rgba(area, &mut self.rgba),
                area.left,
                area.top,
                area.width(),
            );
        }
        self.is_moving = scene.is_moving;
        self.pointer.set_targets(scene.targets);
    }

    /// The milliseconds until the next frame is needed. With `None`, only input changes anything.
    pub fn wait(&self) -> Option<f64> {
        if self.is_moving {
            return Some(0.0);
        }
        Some(self.app.deadline()?.saturating_sub(self.now).as_secs_f64() * 1000.0)
    }

    /// The page may never be seen again, so play stops and everything is stored.
    pub fn hide(&mut self) {
        self.app.hide();
        self.store_all();
    }

    pub(crate) fn store_all(&mut self) {
        self.app.close().ok();
        self.serve_store();
    }

    /// The keys have gone elsewhere.
    pub fn interrupt(&mut self) {
        self.app.interrupt();
    }

    /// Takes a reply from the worker, or `None` if that has failed. Returns whether a frame is needed.
    pub fn receive(&mut self, reply: Option<String>) -> bool {
        self.planner.receive(reply.as_deref())
    }

    pub fn status(&self) -> String {
        self.app.status(self.now)
    }

    /// A message of the catalogue that has no arguments.
    pub fn say(&self, id: String) -> String {
        self.app.config().lang.say(Message::new(id))
    }

    /// Shows such a message.
    pub fn tell(&mut self, id: String) {
        self.app.tell(Message::new(id));
    }

    pub fn lang(&self) -> String {
        self.app.config().lang.to_string()
    }

    /// The colour around the board, as CSS.
    pub fn backdrop(&self) -> String {
        let Rgb(red, green, blue) = self.app.config().theme().backdrop;
        format!("rgb({red} {green} {blue})")
    }
}
