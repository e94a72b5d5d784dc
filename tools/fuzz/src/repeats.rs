//! Lets a short input stand for a large file, since work without a bound shows only in those.

const MAX_BYTES: usize = 1_000_000;

/// A piece between two `~` is repeated: 2 to the power of its first letter's place in the alphabet.
pub fn expanded(bytes: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    for (index, piece) in bytes.split(|&byte| byte == b'~').enumerate() {
        match piece {
            [letter, repeated @ ..] if index % 2 == 1 => {
                let room = MAX_BYTES.saturating_sub(file.len()) / repeated.len().max(1);
                file.extend(repeated.repeat(room.min(1 << (letter % 32))));
            }
            _ => file.extend(piece),
        }
    }
    file
}
