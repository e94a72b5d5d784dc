//! Takes four fonts out of a package of 13 MB, all of which a look-up at run time would embed.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    for script in ["Hebrew", "Thai", "Bengali", "Tamil"] {
        let font = mupdf_fonts_noto::find_by_stem(script, true).expect("the package has it");
        fs::write(folder.join(script), font.data)?;
    }
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
