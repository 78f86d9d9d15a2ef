## `pagoda play --web`

web_ready = Pagoda is at { $address } (Ctrl+C stops it, and every game is saved).
web_port_taken = port { $port } is in use, perhaps by another `pagoda play --web`. Stop that one, or choose another port with --port
web_no_port = cannot listen on port { $port }: { $cause }. Choose another with --port
web_foreign = Pagoda answers only its own pages. To play, paste the address that `pagoda play --web` printed into the address bar.
web_no_key = This browser does not have Pagoda's key. Open the whole address that `pagoda play --web` printed, which ends with the key.
web_too_long = This is too long to send. Shorten it, or cancel, which keeps it.
web_not_found = There is no such game or page on this machine.
web_unreachable = Pagoda is not running. Start it again and this page carries on, with what you have typed.
web_welcome = These are the cards that Pagoda shows in Discord. To try a group game, add players under your name at the top.
web_skip = Skip to the card
web_threads = Threads
web_home_about = Start a game, or make a character
web_your_move = Your move
web_waiting_for = Waiting for { $names }
web_play_as = Play as { $name }
web_playing_as = Playing as
web_awaited = awaited
web_add_player = Add a player
web_rename = Rename me
web_story = The story
web_card = The live card
web_private = Only you see this
web_public = Shown to everyone
web_dismiss = Dismiss
web_send = Send
web_cancel = Cancel
web_open_game = Open
web_highlighted = , suggested
web_boxes = { $unmarked } of { $all }
web_die = { $pips } { $hit ->
    [true] hit
   *[false] miss
}
web_earlier = Show the story from its start
