//! No socket message makes the parser panic, and only JSON gets through it.

pub fn run(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else {
        return;
    };
    if treadlight_game::protocol::Request::parse(text).is_ok() {
        serde_json::from_str::<&serde_json::value::RawValue>(text).unwrap();
    }
}
