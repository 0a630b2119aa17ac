"""The tables through which the core reaches features without importing them.

Each row has a module of `features/`, and then what that module provides. The tables are text,
which takes a fifth of the heap that dicts would. Games are listed in `rules/catalogue.py`.
"""

# Serial verbs. The module's function `answer(dispatcher, request)` returns the reply.
REQUESTS = """
backup.requests backup-start backup-list backup-read restore-start restore-write restore-commit
clock clock
config.requests get set
diagnostics.requests contacts
files.requests room pulled
league.requests league league-team league-commit
nights.action_requests night-do
nights.status_request night
recovery.crash_notes crash
replay.requests replay-start replay-move replay-status replay-sheet replay-show replay-end
result_code.requests result-codes
setup.requests start players tag
"""

# Functions and classes, by name: first those with no user interface, and then screens and menus.
HOOKS = """
backup.restoring finish_restore
boards.records complete_build
clock set_clock
config.settings_file load_settings change_settings settings_as_text
files.free_space is_low
files.journal_writes add_record fold
maps.fitting fit_peripherals
names.forms choose_forms choose_marks
names.glyphs WHOLE_FONT LOOKALIKES
nights.running current_night
recovery.damaged_pages find_pages records_after
recovery.damaged_tail recover
recovery.firmware_check check_firmware
recovery.littlefs_check check_littlefs
result_code.codes code_of keep_code
results.recording record_result
resume.reading read_heading resume recall starts
resume.rebuilding rebuild

bots.turn BotTurn undo_bot_moves
config.apply apply_settings
config.menu open_settings OwnersMenu
diagnostics.pattern draw_pattern
diagnostics.screens show_prompt show_pattern
league.line_up_menu open_line_up
league.squad_menu open_squads
marker.chalkboard Chalkboard
marker.help Help
marker.menu MarkerMenu
marker.questions ask_if_all_missed ask_if_unnamed
marker.read_back read_back announce_move
marker.score_card ScoreCard
nights.night_menu night_menu go_on_conceding
nights.results_view open_results
nights.screens show_night show_next_game start_night start_fixture start_game end_night
nights.screens forfeit_game give_up require_no_night
nights.league_setup open_league_night LeagueSetup
no_keypad follow_keypad
quick_keys.keypad QuickKeys
recovery.safe_mode offer_safe_mode
replay.scenes show_replay
result_code.menus show_code open_result_codes
result_code.pages final_pages
results.pages show_result
screensaver Screensaver
setup.between_matches setup_mode show_setup open_casual_setup
setup.menu Setup
setup.start_screens start_match
setup_pub_night open_pub_night
starter.choosing Starter
startup finish_any_restore show_first_screen
stats.menus open_records
waiting stop_waiting
"""
