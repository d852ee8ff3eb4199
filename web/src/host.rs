//! What the page's script does for the game. `shell/host.ts` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    pub fn get_item(key: &str) -> Result<Option<String>, JsValue>;

    /// The error is the name of the browser's own.
    #[wasm_bindgen(catch, js_name = setItem)]
    pub fn set_item(key: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_name = removeItem)]
    pub fn remove_item(key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_name = storedKeys)]
    pub fn stored_keys(prefix: &str) -> Result<Vec<String>, JsValue>;

    #[wasm_bindgen(js_name = putPixels)]
    pub fn put_pixels(rgba: &[u8], left: i32, top: i32, width: i32);

    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);

    /// Sends a request to the worker's [`crate::Thinker`].
    pub fn think(request: &str);

    /// Has a worker call [`crate::files::gif`], and offers the result as a download.
    #[wasm_bindgen(js_name = makeGif)]
    pub fn make_gif(name: &str, replay: &str, theme: &str, lang: &str);

    pub fn download(name: &str, text: &str);

    /// `line` goes before the link. `prompt` asks the player to copy it by hand, if that is the only way.
    pub fn share(line: &str, code: &str, prompt: &str);

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();

    #[wasm_bindgen(js_name = askForCode)]
    pub fn ask_for_code(prompt: &str);
}
