//! Makes and opens the record's file. One that is damaged or too new is never written to.
//!
//! SQLite's usual journal keeps it one file, which can be moved, copied or kept on a network drive.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::{printable, text};
use rusqlite::{Connection, Error, ErrorCode, OpenFlags};

use crate::files::{drafts, folder_of, place_new};

/// "GKat" in ASCII, which tells the file from other programs' databases.
const APPLICATION_ID: i64 = 0x474b_6174;
const FORMAT_VERSION: i64 = 1;
/// How long another command may keep the file to itself.
const PATIENCE: Duration = Duration::from_secs(30);

/// A new file appears whole, so an empty one is damaged.
pub fn create(path: &Path) -> Result<()> {
    if path.exists() {
        return Ok(());
    }
    let writing = |error: io::Error| Failure::writing(path, &error);
    let draft = drafts().make_in(folder_of(path), |own| File::create_new(own)).map_err(writing)?;
    let fill = || {
        let mut database = Connection::open(draft.path())?;
        let setup = database.transaction()?;
        setup.pragma_update(None, "application_id", APPLICATION_ID)?;
        setup.pragma_update(None, "user_version", FORMAT_VERSION)?;
        setup.execute_batch(include_str!("schema.sql"))?;
        setup.commit()
    };
    fill().map_err(|error| failure(path, &error))?;
    place_new(draft, path).map(drop).map_err(writing)
}

pub fn open(path: &Path) -> Result<Connection> {
    let failure = |error| failure(path, &error);
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE);
    let database = database.map_err(failure)?;
    database.busy_timeout(PATIENCE).map_err(failure)?;
    let number = |name| database.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let is_ours = number("application_id").map_err(failure)? == APPLICATION_ID;
    let version = number("user_version").map_err(failure)?;
    if is_ours && version > FORMAT_VERSION {
        return Err(too_new(path, version));
    }
    let check = database.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0));
    if is_ours && version == FORMAT_VERSION && check.map_err(failure)? == "ok" {
        Ok(database)
    } else {
        Err(damaged(path))
    }
}

pub fn failure(path: &Path, error: &Error) -> Failure {
    let with_cause = |kind: io::ErrorKind| Failure::writing(path, &kind.into());
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => Failure::new(text!(
            "another program keeps the record locked",
            "다른 프로그램이 기록 파일을 잠그고 있습니다"
        ))
        .in_file(path),
        Some(ErrorCode::DiskFull) => with_cause(io::ErrorKind::StorageFull),
        Some(ErrorCode::ReadOnly) => with_cause(io::ErrorKind::PermissionDenied),
        // The last two are a table that is missing, and a value that is not as it was written.
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => {
            damaged(path)
        }
        Some(_) => {
            let cause = printable(&error.to_string());
            Failure::new(text!("cannot use the record: {cause}", "기록을 쓸 수 없습니다: {cause}"))
                .in_file(path)
        }
    }
}

fn damaged(path: &Path) -> Failure {
    let message = text!(
        "the practice record is damaged, and is left as it is",
        "연습 기록이 손상되었습니다. 파일은 건드리지 않았습니다"
    );
    Failure::new(message).in_file(path).help(text!(
        "put a copy of it back, or move it away and run `gridkata start` for a new record",
        "백업해 둔 파일로 되돌리거나, 다른 곳으로 옮긴 뒤 `gridkata start`로 기록을 새로 만드세요"
    ))
}

fn too_new(path: &Path, version: i64) -> Failure {
    let message = text!(
        "the practice record has format {version}, which is newer than this gridkata's {FORMAT_VERSION}, and is left as it is",
        "연습 기록의 형식({version})이 이 gridkata가 아는 형식({FORMAT_VERSION})보다 새롭습니다. 파일은 건드리지 않았습니다"
    );
    Failure::new(message)
        .in_file(path)
        .help(text!("install a newer gridkata", "새 버전의 gridkata를 설치하세요"))
}
