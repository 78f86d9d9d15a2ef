//! A person in a server, who types commands, presses buttons by their labels and fills in forms.

use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};

use super::limits::TEXT_DISPLAY;
use super::message::{items, text, user_json};
use super::state::Interaction;
use super::{APPLICATION, Control, Message, PATIENCE, Shared, State};

#[derive(Clone)]
pub struct Player {
    shared: Arc<Shared>,
    pub id: u64,
    pub manager: bool,
    pub roles: Vec<u64>,
}

/// A form that is open on a player's screen.
#[derive(Clone, Debug)]
pub struct Form {
    pub json: Value,
    pub channel: u64,
    pub pressed: Option<Message>,
}

/// What came of an interaction.
#[derive(Debug)]
pub struct Response {
    /// The new messages, and the private one that was pressed, as they are now.
    pub messages: Vec<Message>,
    pub form: Option<Form>,
    pub callback: Option<(u8, std::time::Duration)>,
}

impl Form {
    pub fn inputs(&self) -> Vec<&Value> {
        items(&self.json["components"]).iter().filter_map(|row| row["components"].get(0)).collect()
    }

    /// Its read-only text.
    pub fn shown(&self) -> Option<&str> {
        items(&self.json["components"]).iter().find(|part| part["type"] == TEXT_DISPLAY)?["content"].as_str()
    }
}

impl Response {
    /// All that only the player was shown.
    pub fn private(&self) -> String {
        self.messages
            .iter()
            .filter(|message| message.private_to.is_some())
            .map(Message::text)
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    pub fn message(&self) -> &Message {
        self.messages.first().expect("there was no reply")
    }

    /// The latest private card that has controls.
    pub fn panel(&self) -> Option<&Message> {
        self.messages.iter().rfind(|message| message.private_to.is_some() && !message.controls().is_empty())
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(
            self.private().contains(words),
            "expected a private {words:?} in {:#?}",
            self.messages.iter().map(Message::text).collect::<Vec<_>>()
        );
        self
    }

    #[track_caller]
    pub fn form(&self) -> &Form {
        self.form.as_ref().unwrap_or_else(|| panic!("no form opened: {}", self.private()))
    }
}

impl Player {
    pub(super) fn new(shared: &Arc<Shared>, id: u64) -> Self {
        Self { shared: Arc::clone(shared), id, manager: false, roles: Vec::new() }
    }

    /// The event of a new interaction, which is not yet sent.
    fn event(
        &self,
        state: &mut State,
        kind: u8,
        channel: u64,
        data: Value,
        pressed: Option<&Message>,
    ) -> (u64, String) {
        let id = state.new_interaction_id();
        let place = state.channel_json(channel);
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "token": format!("token-{id}"),
            "version": 1, "channel_id": channel.to_string(), "channel": place, "data": data, "locale": state.locales.get(&self.id).unwrap_or(&"en-GB"),
            "app_permissions": state.channel(channel).permissions.to_string(), "entitlements": [],
            "authorizing_integration_owners": {}, "attachment_size_limit": state.largest_file,
        });
        match state.channel(channel).server {
            0 => event["user"] = user_json(self.id),
            server => {
                event["guild_id"] = json!(server.to_string());
                event["member"] = json!({"user": user_json(self.id), "roles": self.roles.iter().map(u64::to_string).collect::<Vec<_>>(),
                    "permissions": if self.manager { "32" } else { "0" }, "nick": state.nicknames.get(&self.id), "deaf": false, "mute": false, "flags": 0, "joined_at": null});
            }
        }
        let mut event = serde_json::to_string(&event).unwrap();
        if let Some(message) = pressed {
            event.insert_str(event.len() - 1, &format!(r#","message":{}"#, message.json()));
        }
        let user = self.id;
        let pressed = pressed.map(|message| message.id);
        let sent = Instant::now();
        let data = Value::Null;
        let replies = Vec::new();
        let interaction = Interaction {
            event: event.clone(),
            kind,
            user,
            channel,
            pressed,
            sent,
            callback: None,
            data,
            original: None,
            thinking: false,
            removed_its_message: false,
            replies,
            handled: false,
        };
        state.interactions.insert(id, interaction);
        (id, event)
    }

    /// Sends an interaction this many times, without waiting for anything.
    fn send(&self, times: usize, kind: u8, channel: u64, data: Value, pressed: Option<&Message>) -> u64 {
        let mut state = self.shared.state();
        let (server, (id, event)) =
            (state.channel(channel).server, self.event(&mut state, kind, channel, data, pressed));
        std::iter::repeat_n(event, times).for_each(|event| state.dispatch(server, "INTERACTION_CREATE", event));
        id
    }

    /// What an interaction has had for an answer so far.
    pub fn response(state: &mut State, id: u64) -> Response {
        let Interaction { channel, pressed, callback, ref replies, ref data, .. } = state.interactions[&id];
        let replies = replies.clone();
        let json = data.clone();
        let pressed = pressed.and_then(|pressed| state.find(channel, pressed).cloned());
        let updated =
            pressed.clone().filter(|message| message.private_to.is_some() && matches!(callback, Some((6 | 7, _))));
        let messages =
            updated.into_iter().chain(replies.iter().filter_map(|id| state.find(channel, *id).cloned())).collect();
        Response {
            messages,
            form: matches!(callback, Some((9, _))).then_some(Form { json, channel, pressed }),
            callback,
        }
    }

    #[track_caller]
    pub fn finish(&self, id: u64) -> Response {
        let handled =
            self.shared.wait_for(PATIENCE, |state| state.interactions[&id].handled.then(|| Self::response(state, id)));
        handled.unwrap_or_else(|| {
            let Interaction { event, callback, .. } = &self.shared.state().interactions[&id];
            panic!("the bot never finished with an interaction, whose callback is {callback:?}: {event}")
        })
    }

    /// Builds the options as Discord would, from the commands that the bot registered.
    fn command_data(&self, name: &str, options: &Value, focused: bool) -> Value {
        let mut state = self.shared.state();
        let commands = state.commands.values().flat_map(items).cloned().collect::<Vec<_>>();
        let find = |among: &[Value], name: &str| {
            among.iter().find(|each| each["name"] == name).unwrap_or_else(|| panic!("{name} is not registered")).clone()
        };
        let (top, sub) = name.split_once(' ').map_or((name, None), |(top, sub)| (top, Some(sub)));
        let command = sub.iter().fold(find(&commands, top), |top, sub| find(items(&top["options"]), sub));
        let mut resolved = json!({});
        let mut given = Vec::new();
        for (key, value) in options.as_object().into_iter().flatten() {
            let option = find(items(&command["options"]), key);
            let choice = items(&option["choices"]).iter().find(|choice| choice["name"] == *value);
            let value = match option["type"].as_u64() {
                Some(6) => {
                    resolved["users"][value.to_string()] = user_json(value.as_u64().unwrap());
                    json!(value.to_string())
                }
                Some(7) => {
                    resolved["channels"][value.to_string()] = state.channel_json(value.as_u64().unwrap());
                    json!(value.to_string())
                }
                Some(8) => {
                    resolved["roles"][value.to_string()] = json!({"id": value.to_string(), "name": "role", "color": 0, "position": 1,
                        "colors": {"primary_color": 0}, "hoist": false, "managed": false, "mentionable": false, "permissions": "0", "flags": 0});
                    json!(value.to_string())
                }
                Some(11) => {
                    let (id, bytes): (u64, Vec<u8>) =
                        (state.new_id(), serde_json::from_value(value["bytes"].clone()).unwrap());
                    let url = value["url"].as_str().map_or(format!("{}/attachments/{id}", state.origin), Into::into);
                    let size = value["size"].as_u64().unwrap_or(bytes.len() as u64);
                    resolved["attachments"][id.to_string()] = json!({"id": id.to_string(), "filename": "sheet.txt", "size": size, "url": url, "proxy_url": url});
                    state.uploads.insert(id, bytes);
                    json!(id.to_string())
                }
                _ => choice.map_or(value, |choice| &choice["value"]).clone(),
            };
            given.push(json!({"name": key, "type": option["type"], "value": value, "focused": focused}));
        }
        let options = sub.map_or(json!(given), |sub| json!([{"name": sub, "type": 1, "options": given}]));
        json!({"id": "1", "name": top, "type": 1, "options": options, "resolved": resolved})
    }

    /// None unless it is a command on a message. With no `message` among the options, the player types one first.
    fn message_command_data(&self, channel: u64, name: &str, options: &Value) -> Option<Value> {
        let mut state = self.shared.state();
        state.commands.values().flat_map(items).find(|command| command["name"] == name && command["type"] == 3)?;
        let id = options["message"].as_u64().unwrap_or_else(|| state.chat(channel, self.id, "A message."));
        let message: Value = serde_json::from_str(&state.find(channel, id).unwrap().json()).unwrap();
        let id = id.to_string();
        Some(json!({"id": "1", "name": name, "type": 3, "target_id": id, "resolved": {"messages": {&id: message}}}))
    }

    /// Types a message, and returns its id.
    pub fn types(&self, channel: u64, words: &str) -> u64 {
        self.shared.state().chat(channel, self.id, words)
    }

    #[track_caller]
    pub fn command_on(&self, channel: u64, name: &str, message: u64) -> Response {
        self.command_with(channel, name, json!({"message": message}))
    }

    pub fn start_command(&self, channel: u64, name: &str, options: &Value) -> u64 {
        self.start_command_times(1, channel, name, options)
    }

    pub fn start_command_times(&self, times: usize, channel: u64, name: &str, options: &Value) -> u64 {
        let data = self
            .message_command_data(channel, name, options)
            .unwrap_or_else(|| self.command_data(name, options, false));
        self.send(times, 2, channel, data, None)
    }

    /// The gateway sends an interaction's event again.
    pub fn repeat(&self, id: u64) -> u64 {
        let mut state = self.shared.state();
        let interaction = state.interactions.get_mut(&id).unwrap();
        interaction.handled = false;
        let channel = interaction.channel;
        let event = interaction.event.clone();
        state.dispatch(state.channels[&channel].server, "INTERACTION_CREATE", event);
        id
    }

    #[track_caller]
    pub fn command_with(&self, channel: u64, name: &str, options: Value) -> Response {
        self.finish(self.start_command(channel, name, &options))
    }

    #[track_caller]
    pub fn command(&self, channel: u64, name: &str) -> Response {
        self.command_with(channel, name, json!({}))
    }

    pub fn autocomplete(&self, channel: u64, name: &str, options: Value) -> Vec<String> {
        let id = self.send(1, 4, channel, self.command_data(name, &options, true), None);
        let data = self
            .shared
            .wait("suggestions", |state| Some(state.interactions[&id].data.clone()).filter(|data| !data.is_null()));
        items(&data["choices"]).iter().map(|choice| text(&choice["name"]).to_owned()).collect()
    }

    pub fn start_press(&self, times: usize, message: &Message, control: &Control) -> u64 {
        assert!(!control.is_default(), "choosing {:?} sends nothing, for it is the default of its list", control.label);
        let data = match &control.list {
            Some(list) => json!({"component_type": 3, "custom_id": list, "values": [control.id]}),
            None => json!({"component_type": 2, "custom_id": control.id}),
        };
        if control.list.is_some() {
            self.shared.state().stuck_options.push((message.id, control.id.clone()));
        }
        self.send(times, 3, message.channel, data, Some(message))
    }

    #[track_caller]
    pub fn press_control(&self, message: &Message, control: &Control) -> Response {
        self.finish(self.start_press(1, message, control))
    }

    /// Presses the control of this message whose label is, or starts with, `label`.
    #[track_caller]
    pub fn press_on(&self, message: &Message, label: &str) -> Response {
        self.press_control(
            message,
            &message.control(label).unwrap_or_else(|| panic!("no {label:?} on:\n{message}\n{:?}", message.labels())),
        )
    }

    /// Presses a control of the live card, or one that is behind its **More** or its **Customise**.
    #[track_caller]
    pub fn press(&self, channel: u64, label: &str) -> Response {
        let card = self.shared.state().card(channel).expect("the thread has no card").clone();
        let behind =
            ["More", "Customise"].into_iter().find(|it| card.control(label).is_none() && card.control(it).is_some());
        let Some(behind) = behind else { return self.press_on(&card, label) };
        let open = || self.press_on(&card, behind).message().clone();
        let panel = open();
        let groups = ["The story", "The table", "GM's desk"]
            .into_iter()
            .filter(|it| panel.control(label).is_none() && panel.control(it).is_some());
        let mut within = groups.map(|group| self.press_on(&open(), group).message().clone());
        let holder = within.find(|group| group.control(label).is_some());
        self.press_on(holder.as_ref().unwrap_or(&panel), label)
    }

    /// Presses **Write**, whatever moment it is named for.
    #[track_caller]
    pub fn write(&self, channel: u64) -> Response {
        let card = self.shared.state().card(channel).expect("the thread has no card").clone();
        let labels = card.labels();
        let undo = labels.iter().position(|label| *label == "Undo").expect("the card is of a game in play");
        self.press_on(&card, &labels[undo - 1])
    }

    /// Chooses a role or a channel from one of Discord's own lists, which is known by its type.
    #[track_caller]
    pub fn pick(&self, message: &Message, kind: u8, id: u64) -> Response {
        let list = items(&message.components)
            .iter()
            .map(|row| &row["components"][0])
            .find(|item| item["type"] == kind)
            .unwrap();
        let data = json!({"component_type": kind, "custom_id": list["custom_id"], "values": [id.to_string()]});
        self.finish(self.send(1, 3, message.channel, data, Some(message)))
    }

    /// `/game autopilot`, and a yes if that asks first.
    #[track_caller]
    pub fn autopilot(&self, channel: u64) -> Response {
        let asked = self.command(channel, "game autopilot");
        asked.panel().map(|question| self.press_on(question, "Let the bot finish the game")).unwrap_or(asked)
    }

    /// So that the next press of the same button is not the other half of a double tap.
    pub fn draws_breath(&self) -> &Self {
        std::thread::sleep(std::time::Duration::from_millis(500));
        self
    }

    /// Inputs that `typed` does not reach keep the values that they came with.
    pub fn start_submit(&self, times: usize, form: &Form, typed: &[&str]) -> u64 {
        let row = |(place, input): (usize, &Value)| {
            let value = typed.get(place).copied().unwrap_or(text(&input["value"]));
            json!({"type": 1, "components": [{"type": 4, "custom_id": input["custom_id"], "value": value}]})
        };
        let shown = form.shown().map(|_| json!({"type": TEXT_DISPLAY, "id": 1}));
        let rows: Vec<Value> = shown.into_iter().chain(form.inputs().into_iter().enumerate().map(row)).collect();
        self.send(
            times,
            5,
            form.channel,
            json!({"custom_id": form.json["custom_id"], "components": rows}),
            form.pressed.as_ref(),
        )
    }

    #[track_caller]
    pub fn submit(&self, form: &Form, typed: &[&str]) -> Response {
        self.finish(self.start_submit(1, form, typed))
    }
}
