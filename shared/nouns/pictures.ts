// Model-labelled. Emoji 13 or older, and no flags, which Windows lacks. A noun with several meanings
// has two, so that its picture doesn't close off the pun. Where none shows a noun, one suggests it.
const LIST = `
Atom ⚛️, Molecule 🧬, Germ 🦠, Cell 🧫 ⛓️, Dust 🧹, Pollen 🌼, Sand ⏳, Salt 🧂, Sugar 🍬, Pepper 🌶️ 🧂
Crumb 🍪, Seed 🌱, Snowflake ❄️, Raindrop 💧, Tear 😢 ✂️, Spark ✨, Bubble 🛁, Hair 💇, Feather 🪶
Pebble 🪨, Pearl 🦪, Diamond 💎 ♦️, Gold 🥇, Glitter ✨, Ink 🖋️, Glue 🧴, Paint 🎨, Soap 🧼 📺, Oil 🛢️ 🫒
Water 💦, Ice 🧊, Steam ♨️, Smoke 💨, Air 🌬️, Mud 🐖

Ant 🐜, Bee 🐝, Flea 🦗, Fly 🪰 👖, Spider 🕷️, Worm 🪱, Snail 🐌, Butterfly 🦋 🏊, Mosquito 🦟, Bug 🐛 💻
Mouse 🐭 🖱️, Frog 🐸, Goldfish 🐠, Crab 🦀, Oyster 🦪, Bat 🦇 🏏, Parrot 🦜, Owl 🦉, Duck 🦆, Chicken 🐔 🍗
Rabbit 🐰, Cat 🐱, Puppy 🐶, Dog 🐕, Pig 🐷, Fox 🦊, Monkey 🐵, Penguin 🐧, Snake 🐍, Turtle 🐢, Octopus 🐙
Seal 🦭 ✉️, Goat 🐐, Sheep 🐑, Llama 🦙, Kangaroo 🦘, Panda 🐼, Lion 🦁, Bear 🐻, Horse 🐴, Cow 🐮, Camel 🐫
Crocodile 🐊, Shark 🦈, Giraffe 🦒, Elephant 🐘, Whale 🐳, Dinosaur 🦕, Dragon 🐉, Crane 🏗️ 🦩, Herd 🐂, Swarm 🐝

Pea 🟢, Rice 🍚, Nut 🥜 🔩, Chip 🍟 💾, Grape 🍇, Olive 🫒, Cherry 🍒, Egg 🥚, Lemon 🍋, Apple 🍎, Banana 🍌
Orange 🍊 🟧, Onion 🧅, Potato 🥔, Tomato 🍅, Avocado 🥑, Mushroom 🍄, Pickle 🥒 😬, Coconut 🥥, Pumpkin 🎃
Watermelon 🍉, Jam 🍓 🎷, Honey 🍯, Cheese 🧀, Chocolate 🍫, Popcorn 🍿, Noodles 🍜, Sushi 🍣, Ice Cream 🍦
Tea 🍵, Coffee ☕, Milk 🥛, Juice 🧃, Soup 🍲, Curry 🍛, Salad 🥗, Sandwich 🥪, Dumpling 🥟, Taco 🌮
Burger 🍔, Pizza 🍕, Pie 🥧, Cake 🍰, Bread 🍞, Roll 🥖 🧻, Breakfast 🍳, Picnic 🧺, Feast 🍽️

Needle 🪡 💉, Nail 🔨 💅, Button 🔘 👔, Coin 🪙, Key 🔑 🎹, Ring 💍 🥊, Stamp 📮 🦶, Match 🔥 ⚽, Marble 🔮 🏛️
Battery 🔋, Magnet 🧲, Spring 🌷 🌀, Pen 🖊️ 🐖, Spoon 🥄, Fork 🍴 🛣️, Straw 🥤 🌾, Toothbrush 🪥, Candle 🕯️
Bulb 💡 🌷, Sponge 🧽, Ticket 🎟️, Card 🃏 💳, Passport 🛂, Letter ✉️ 🔤, Note 📝 🎵, Photograph 📸, Map 🗺️
Newspaper 📰, Book 📖, Dictionary 📕, Diary 📔, Comic 💥 🎤, Menu 📋, Calendar 📅, Painting 🖼️, Mirror 🪞
Window 🪟, Clock 🕰️, Watch ⌚, Phone 📱, Camera 📷, Radio 📻, Television 📺, Computer 💻, Tablet 📱 💊
Robot 🤖, Telescope 🔭, Ball 🏀 💃, Football ⚽ 🏈, Balloon 🎈, Kite 🪁, Doll 🪆, Teddy Bear 🧸, Puzzle 🧩
Snow Globe 🔮, Trophy 🏆, Crown 👑, Drum 🥁 🛢️, Guitar 🎸, Trumpet 🎺, Piano 🎹, Organ 🎹 🫁, Bell 🔔
Hammer 🔨, Ladder 🪜, Rope 🪢, Wheel 🎡, Umbrella ☂️, Fan 🌬️ 📣, Lamp 🪔, Flag 🚩, Statue 🗽, Scarecrow 🌾
Snowman ⛄, Treasure 💰, Present 🎁 ⏰

Sock 🧦, Shoe 👟, Boot 👢 🚗, Glove 🧤, Hat 🎩, Helmet ⛑️, Pocket 👖, Sleeve 👕, Coat 🧥 🖌️, Dress 👗
Suit 🤵 ♠️, Pyjamas 😴, Uniform 👮, Costume 🦸, Mask 🎭, Wig 🧑‍🦱, Spacesuit 🧑‍🚀, Blanket 🛌, Pillow 💤, Towel 🧖

Thimble 🧵, Matchbox 🔥, Envelope ✉️, Wallet 👛, Teacup 🍵, Glass 🥃 🪟, Mug ☕, Bottle 🍾, Jar 🍯, Can 🥫
Bowl 🥣, Teapot 🫖, Kettle 🫖, Saucepan 🥘, Vase 🏺, Flowerpot 🪴, Piggy Bank 🐷, Lunchbox 🍱, Bucket 🪣
Basket 🧺 🏀, Paper Bag 🛍️, Handbag 👜, Backpack 🎒, Sack 💰, Box 📦, Parcel 📦, Case 💼 🔍, Suitcase 🧳
Drawer 🗄️, Chest 🧰 🫁, Trunk 🧳 🐘, Barrel 🛢️, Safe 🔐, Cage 🐦, Net 🥅 🌐, Trap 🪤, Pipe 🚰, Tube 🧪 🚇
Tank 🐠 ⛽, Toaster 🍞, Microwave ⏲️, Oven 🔥, Fridge 🧊, Freezer 🥶, Blender 🥤, Washing Machine 🧺, Sink 🚰
Vacuum Cleaner 🧹, Toilet 🚽, Bathtub 🛁, Shower 🚿 🌦️, Cupboard 🚪, Wardrobe 👚, Cradle 🍼, Bed 🛏️ 🌷
Sofa 🛋️, Hammock 🌴, Sleeping Bag 🏕️, Tent ⛺, Aquarium 🐟, Vending Machine 🥤, Fireplace 🪵, Chimney 🎅
Shell 🐚, Nest 🐣, Web 🕸️ 🌐, Cocoon 🐛, Beehive 🍯, Burrow 🐇, Hole 🕳️, Crack ⚡, Frame 🖼️ 🎞️

Tooth 🦷, Eye 👁️ 🌀, Ear 👂 🌽, Nose 👃, Mouth 👄, Beard 🧔, Hand ✋ 🃏, Palm 🌴 🖐️, Foot 🦶 📏, Bone 🦴
Heart 🫀 ❤️, Brain 🧠, Head 🗣️, Stomach 😋, Skeleton 💀, Shadow 👤, Footprint 👣

Baby 👶, Child 🧒, Teenager 🧑, Grandmother 👵, Grandfather 👴, Twins 👯, Neighbour 👋, Tourist 🤳
Teacher 🧑‍🏫, Doctor 🩺, Dentist 🦷, Chef 🧑‍🍳, Farmer 🧑‍🌾, Detective 🕵️, Spy 🕶️, Thief 🦹, Pirate ☠️, Clown 🤡
Magician 🪄, Astronaut 🧑‍🚀, Knight 🛡️ ♟️, Queen 👸 🐝, Ruler 📏 👑, Witch 🧙, Mermaid 🧜, Ghost 👻, Alien 👽
Giant 🗿, Monster 👹, Family 👪, Team 🤝, Band 🎸 💍, Orchestra 🎻, Class 🧑‍🎓, Queue 🚶, Crowd 👥, Army 🪖
Parade 🎊

Leaf 🍃, Rose 🌹, Cactus 🌵, Grass 🌿, Plant 🪴 🏭, Log 🪵 📒, Bush 🌳, Tree 🌲, Rock 🪨 🎸, Puddle ☔
Haystack 🌾, Campfire 🔥, Fountain ⛲, Well 🪣, Pond 🦆, Pool 🏊 🎱

Bicycle 🚲, Wheelbarrow 🧱, Canoe 🛶, Car 🚗, Taxi 🚕, Van 🚐, Tractor 🚜, Ambulance 🚑, Bus 🚌, Truck 🚚
Train 🚂 👰, Helicopter 🚁, Plane ✈️, Rocket 🚀 🥬, Submarine 🤿, Ferry ⛴️, Cruise Ship 🛳️, Shipwreck ⚓
Flying Saucer 🛸, Time Machine ⏳, Elevator 🛗, Traffic Jam 🚦

Kitchen 🍳, Bedroom 🛏️, Bathroom 🛁, Attic 🕸️, Basement 🔦, Garage 🔧, Corridor 🚪, Classroom ✏️, Office 🗂️
Laboratory 🔬, Dungeon ⛓️, Shed 🛖, Igloo 🧊, Treehouse 🌳, Greenhouse 🌱, Barn 🐄, House 🏠, Apartment 🏢
Bakery 🥐, Restaurant 🍽️, Toy Shop 🪀, Supermarket 🛒, Bank 🏦 🏞️, Library 📚, Museum 🏛️, Cinema 🎦
Theatre 🎭 🩺, Gym 🏋️, Club 🕺 ♣️, Court ⚖️ 🎾, School 🏫 🐟, Hospital 🏥, Hotel 🏨, Prison 🔒, Factory 🏭
Warehouse 📦, Lighthouse 🚨, Windmill 🌬️, Tower 🗼, Castle 🏰, Palace 🏯, Temple 🛕 🤕, Pyramid 🔺
Skyscraper 🏙️, Stadium 🏟️, Station 🚉 📻, Airport 🛫, Harbour ⚓, Tunnel 🚇, Mine ⛏️ 💣, Maze 🌀

Garden 🌻, Playground 🤸, Park 🏞️, Field 🌾 🧲, Farm 🚜, Zoo 🦓, Circus 🎪, Market 🧺 📈, Fair 🎠
Square 🟦 ⛲, Street 🛣️, Camp 🏕️, Theme Park 🎢, University 🎓, Village 🏘️, City 🌆, Kingdom 👑
Country 🗺️ 🤠, Empire 🦅, Continent 🌍

Cave 🦇, Waterfall 🏞️, Stream 💧 📺, River 🚣, Lake 🦢, Swamp 🐊, Oasis 🌴, Beach 🏖️, Bay ⛵, Wave 🌊 👋
Coral Reef 🐡, Island 🏝️, Iceberg 🧊, Glacier 🏔️, Valley 🌄, Canyon 🏜️, Crater 🌑, Volcano 🌋, Mountain ⛰️
Forest 🌲, Jungle 🐅, Desert 🏜️, Ocean 🌊, Cloud ☁️ 💾, Fog 🌫️, Rain 🌧️, Snow 🌨️, Rainbow 🌈, Storm ⛈️
Tornado 🌪️, Flood 🌊, Avalanche 🏔️, Sky 🌤️

Paris 🥐, Venice 🛶, London 💂, Tokyo 🗼, Cairo 🕌, New York 🗽, Hollywood 🎬, Rio 🏖️, Buenos Aires 💃
Havana 🎺, Italy 🍝, Egypt 🐪, India 🛺, China 🏮 🍽️, Brazil 🦜, Mexico 🌮, Peru 🦙, Argentina 🧉, Colombia ☕
Canada 🍁, Australia 🐨, Africa 🌍, Europe 🏰, Asia 🌏, South America 🌎, Antarctica 🐧, Arctic 🐻‍❄️, Sahara 🐪
Amazon 🦥 📦, Andes ⛰️, Himalayas 🏔️, Pacific 🐋, Caribbean 🏝️

Satellite 🛰️, Space Station 🛰️, Comet ☄️, Moon 🌙, Mars 🔴, Earth 🌍 🪴, Jupiter 🟠, Planet 🪐, Sun ☀️
Star ⭐ 🤩, Black Hole ⚫, Solar System 🪐, Galaxy 🌀, Milky Way 🌌, Space 🌠 ⌨️, Universe 🌌

Second ⏱️ 🥈, Minute ⏲️, Hour ⌛, Morning 🌅, Night 🌃, Weekend 🛋️, Year 📆, Century 💯, Summer 🌞, Winter ☃️
Childhood 🪁, Lifetime 🧓, History 📜, Past ⏪, Future 🔮, Eternity ♾️

Idea 💡, Dream 💭, Nightmare 😱, Memory 🧠 💾, Wish 🌠, Secret 🤫, Promise 🤞, Lie 🤥, Truth ✅, Plan 📐
Mistake 🤦, Surprise 😲, Mystery 🔍, Question ❓, Problem 🤔 ➗, Mind 🧠, Imagination 🦄

Love 💕 🎾, Hope 🙏, Fear 😨, Joy 😄, Luck 🍀, Trouble 😬, Danger ⚠️, Peace 🕊️, Silence 🔇, Dark 🌚, Chaos 🤯
Hurry 🏃, Mess 🗑️, Panic 😰, Bad Mood 😠, Fashion 👠, Magic 🪄, Nature 🌿, Science 🧪, Art 🎨, Music 🎶
Nothing ⭕, Everything 🌐

Word 💬, Name 📛, Number 🔢, Alphabet 🔤, Sentence ✍️ ⚖️, Language 🗣️, Joke 😂, Riddle ❔, Poem 📜, Song 🎤
Story 📖, Fairy Tale 🧚, Movie 🎬, Cartoon 📺, Play 🎭 🪀, Recipe 🧑‍🍳, List 📋, Speech 🎙️, News 🗞️, Rumour 👂
Argument 🗯️, Password 🔑, Email 📧, Internet 🌐, Video Game 🎮

Birthday 🎂, Party 🎉 🗳️, Wedding 💒, Holiday 🏖️, Festival 🎆, Adventure 🧭, Race 🏎️, Game 🎲 🦌, Exam 📝
Meeting 🤝, Olympics 🏅, Circle ⭕ 👥
`;

const PICTURES = new Map(
  LIST.trim()
    .split(/\s*[,\n]\s*/)
    .map((entry) => {
      const [, card = "", pictures = ""] = /^([A-Za-z ]+) (.+)$/.exec(entry) ?? [];
      return [card, pictures.split(" ")];
    }),
);

/** Most of a table's own words have none. */
export function picturesFor(card: string): string[] {
  return PICTURES.get(card) ?? [];
}

/** By card, for those that have any. */
export function picturesOf(cards: string[]): Record<string, string[]> {
  return Object.fromEntries(
    cards.filter((card) => PICTURES.has(card)).map((card) => [card, picturesFor(card)]),
  );
}
