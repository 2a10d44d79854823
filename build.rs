//! Compresses the large assets, which keeps the binary under its limit. `src/packed.rs` reads them.
//! It also sets `cfg(optimised)`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use zlib_rs::{DeflateConfig, ReturnCode, compress_bound, compress_slice};

fn main() -> io::Result<()> {
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    for folder in ["engine", "puzzles"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
        fs::create_dir_all(out.join(folder))?;
        for file in fs::read_dir(Path::new("assets").join(folder))? {
            let file = file?;
            let plain = fs::read(file.path())?;
            let mut room = vec![0; compress_bound(plain.len())];
            let (packed, code) = compress_slice(&mut room, &plain, DeflateConfig::new(9));
            assert_eq!(code, ReturnCode::Ok);
            let length = (plain.len() as u32).to_le_bytes();
            fs::write(out.join(folder).join(file.file_name()), [&length, &packed[..]].concat())?;
        }
    }
    Ok(())
}
