//! Tasks for VS Code, which judge or run the exercise of the open file.

use std::path::Path;

use gridkata_core::failure::Result;
use gridkata_core::text::Lang;
use serde_json::{Value, json};

use crate::files::write_new;

/// False if the folder has tasks of its own, which are left alone.
pub fn add_tasks(practice: &Path, lang: Lang) -> Result<bool> {
    let tasks = [task("judge", "build", lang), task("run", "test", lang)];
    let file = format!("{:#}\n", json!({ "version": "2.0.0", "tasks": tasks }));
    write_new(&practice.join(".vscode").join("tasks.json"), file.as_bytes())
}

/// The default build task is the one that has a key.
fn task(command: &str, group: &str, lang: Lang) -> Value {
    json!({
        "label": format!("gridkata: {command}"),
        "type": "process",
        "command": "gridkata",
        "args": [command, "--lang", lang.code()],
        "options": { "cwd": "${fileDirname}" },
        "group": { "kind": group, "isDefault": true },
        "presentation": { "clear": true, "showReuseMessage": false },
        "problemMatcher": [],
    })
}
