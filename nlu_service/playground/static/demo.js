// What the playground opens with. Each example parses differently with and without these lists.

export const PROFILE = {
  contacts: [
    "May Lee",
    "Joy Okafor",
    "Sam Rivera",
    "Sam Chen",
    "Robert Novak",
    { name: "Dana Whitfield", aliases: ["boss"] },
  ],
  apps: ["Netflix", "Subway Surfers", "Duolingo", "WhatsApp", "Spotify"],
  playlists: ["Slow Sunday", "Road Trip", "Deep Focus"],
  events: ["Call with legal", "Dentist"],
  todos: ["Water the plants", "Renew passport"],
  websites: ["Hacker News", "wikipedia.org"],
};

export const EXAMPLES = [
  { list: "apps", text: "go to netflix" },
  { list: "apps", text: "play subway surfers" },
  { list: "contacts", text: "text joy ride is here" },
  { list: "contacts", text: "call sam" },
  { list: "playlists", text: "play slow sunday" },
  { list: "contacts", text: "meet may on june third at one" },
];
