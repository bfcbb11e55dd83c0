std = "lua54"
max_line_length = 100
globals = { "mode", "state", "game" }
read_globals = { "settings" }
files["modes/editor"] = { globals = { "settings" }, ignore = { "21.", "241" }, max_line_length = false }
