## This language itself

# In the language's own words.
-language-name = English
# The system locale whose names of months and days, and whose order of a date, are read.
language_locale = en_GB
# Between a label and what it labels.
language_colon = {": "}
language_percent = { $number }%
# Beside a mission or a foe in a list, for a reader of another language. $language is the code of its folder.
in_language = In { $language ->
    [en] English
    [de] German
    [es] Spanish
    [fr] French
    [pt-BR] Portuguese
   *[other] another language
}
settings_language_list = The language of what only I see
settings_language_option = My language: { $language }
settings_language_automatic = as my device has it
settings_server_language = Language of new games: { $language }
settings_server_language_list = The language of new games
settings_language_of_the_host = that of whoever starts each
pack_language = It is written in { $language }, and its guards appear only in games of that language.

## What people type. Each is a list of words, in any case and with or without accents. English is always understood too.

typed_minutes = minutes minute mins min
typed_hours = hours hour h
typed_days = days day d
typed_weeks = weeks week w
typed_months = months month
typed_tomorrow = tomorrow
# To turn a setting off.
typed_off = off none no
# Between two hours of the day, as in "22 to 8".
typed_to = to
# From one to ten, with a comma after each, and each in all its forms.
typed_numbers = one a an, two, three, four, five, six, seven, eight, nine, ten
# These change nothing in a day, a duration or a time: "back on the 3rd of May", "in 2 days and 3 hours", "next week".
typed_small_words = until till back on in for this next coming the of and st nd rd th

## Discord's permissions, as its settings call them

permission_view_channel = View Channel
permission_send_messages = Send Messages
permission_send_messages_in_threads = Send Messages in Threads
permission_create_public_threads = Create Public Threads
permission_embed_links = Embed Links
permission_attach_files = Attach Files
permission_read_message_history = Read Message History
permission_connect = Connect
