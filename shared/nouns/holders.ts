// Model-labelled: what holds what. In a claim, {in} is the smaller noun and {out} is the larger.
import { type Kind, SIZES } from "./sizes.ts";

export type Holder = {
  nouns: string;
  /** Holds these kinds, up to `room` times its own size. With no `room`, size is no object. */
  kinds?: Kind[];
  room?: number;
  /** Holds these nouns, whatever their size. */
  also?: string;
  /** No fit when only physical ones count. */
  figurative?: true;
  claims: string[];
};

const POCKETABLE: Kind[] = ["speck", "bug", "trinket"];
const EDIBLE: Kind[] = ["savoury", "sweet", "food"];
const PORTABLE: Kind[] = [...POCKETABLE, ...EDIBLE, "paper", "thing", "clothes", "critter"];
const INDOOR: Kind[] = [...PORTABLE, "drink", "liquid", "person", "furniture", "group"];
const CARRIED: Kind[] = ["food", "paper", "thing", "clothes"];
const OUTDOOR: Kind[] = [...CARRIED, "critter", "person", "group", "beast", "spread"];
const URBAN: Kind[] = [
  ...OUTDOOR,
  "furniture",
  "outdoor",
  "vehicle",
  "room",
  "building",
  "grounds",
];
const VISIBLE: Kind[] = [
  ...INDOOR,
  ...URBAN,
  "fish",
  "boat",
  "aircraft",
  "works",
  "town",
  "land",
  "marine",
];
const MATTER = Object.keys(SIZES) as Kind[];

export const HOLDERS: Holder[] = [
  {
    nouns: `Box, Parcel, Present, Case, Suitcase, Drawer, Chest, Trunk, Barrel, Safe, Cupboard,
      Wardrobe, Basket, Paper Bag, Handbag, Backpack, Sack, Lunchbox, Matchbox, Wheelbarrow`,
    kinds: PORTABLE,
    room: 0.65,
    claims: [
      "I packed it myself.",
      "There is room for {in}, with some to spare.",
      "Where else would I keep {in}?",
    ],
  },
  {
    nouns: `Teacup, Glass, Mug, Jar, Can, Bowl, Teapot, Kettle, Saucepan, Vase, Bucket, Blender, Sink,
      Bathtub, Tank, Aquarium`,
    kinds: [...PORTABLE, "liquid", "drink"],
    room: 0.6,
    also: "Water",
    claims: ["In it goes, right to the bottom.", "Look inside {out}, and there it is."],
  },
  {
    nouns: "Bottle, Tube, Pipe, Thimble",
    kinds: ["speck", "bug", "liquid", "drink"],
    room: 0.5,
    claims: ["The opening is just wide enough.", "Getting it out again is the hard part."],
  },
  {
    nouns: `Sock, Shoe, Boot, Glove, Hat, Helmet, Sleeve, Flowerpot, Piggy Bank, Vacuum Cleaner, Nest,
      Hand, Palm, Beard, Guitar, Drum, Piano`,
    kinds: POCKETABLE,
    room: 0.3,
    claims: ["So that is where it went.", "Give {out} a shake, and out it drops."],
  },
  {
    nouns: "Pocket, Envelope",
    kinds: ["speck", "trinket", "paper"],
    room: 0.9,
    claims: ["It slips right in.", "I tucked it in there this morning."],
  },
  {
    nouns: "Wallet, Book, Diary, Dictionary",
    also: "Stamp, Ticket, Card, Note, Photograph, Leaf, Hair",
    claims: ["It lies flat, so it slips right in.", "I put it there to keep it safe."],
  },
  {
    nouns: "Fridge, Freezer, Oven, Microwave",
    kinds: [...EDIBLE, "drink"],
    room: 0.6,
    also: "Bowl, Mug, Jar",
    claims: ["Open the door and see.", "That is tonight’s dinner sorted."],
  },
  {
    nouns: "Washing Machine",
    kinds: ["clothes"],
    also: "Coin, Key, Button, Soap, Water, Teddy Bear, Pillow",
    claims: ["It is laundry day."],
  },
  {
    nouns: "Soup, Curry, Salad, Sandwich, Dumpling, Taco, Burger, Pie, Roll",
    kinds: ["savoury"],
    also: "Egg, Chicken, Fly, Hair, Bug",
    claims: ["It is a family recipe.", "Take a bite and you will find it."],
  },
  {
    nouns: "Cake, Pie, Ice Cream, Breakfast",
    kinds: ["sweet"],
    also: "Egg, Milk, Coconut",
    claims: ["That is what makes it so good.", "It is the secret ingredient."],
  },
  {
    nouns: "Tea, Coffee, Milk, Juice, Water",
    also: "Sugar, Ice, Honey, Fly, Germ, Spoon, Straw, Bubble, Hair",
    claims: ["I only noticed after the first sip."],
  },
  {
    nouns: "Picnic, Feast, Stomach",
    kinds: [...EDIBLE, "drink"],
    claims: ["Somebody was hungry.", "No meal is complete without {in}."],
  },
  {
    nouns: "Mouth, Bear, Goat, Monkey, Elephant, Giant, Monster, Dragon, Dinosaur, Child, Teenager",
    kinds: EDIBLE,
    room: 0.6,
    claims: ["Gone in one gulp.", "It was lunch."],
  },
  {
    nouns: "Coat, Dress, Suit, Pyjamas, Uniform, Costume, Mask, Wig, Hat, Helmet, Spacesuit",
    kinds: ["person"],
    claims: ["And looking very smart, too.", "It is just the right size."],
  },
  {
    nouns: "Bed, Hammock, Sleeping Bag, Cradle, Blanket",
    kinds: ["person", "critter"],
    room: 1,
    also: "Teddy Bear, Doll, Pillow, Crumb, Flea",
    claims: ["Tucked in for the night.", "Hush, it is nap time."],
  },
  {
    nouns: "Cage, Net, Trap, Burrow, Hole, Bush, Haystack",
    kinds: ["bug", "critter"],
    room: 0.7,
    claims: ["I saw something move in there.", "It went in by itself."],
  },
  {
    nouns: "Tree, Treehouse, Grass, Garden, Park, Field, Swamp, Cave",
    kinds: ["bug", "critter"],
    room: 0.3,
    claims: ["Look closely, it is hiding."],
  },
  {
    nouns: "Bathtub, Shower, Pool, Wardrobe, Fountain",
    kinds: ["person"],
    claims: ["People get in there all the time.", "One step, and in."],
  },
  {
    nouns: "Car, Taxi, Van, Ambulance, Canoe, Helicopter, Flying Saucer, Tent, Igloo, Treehouse",
    kinds: [...PORTABLE, "person"],
    room: 0.65,
    also: "Family",
    claims: ["We squeezed up a bit.", "I made space for {in}."],
  },
  {
    nouns: "Bus, Truck, Train, Plane, Rocket, Submarine, Ferry, Cruise Ship, Space Station",
    kinds: [...PORTABLE, "person", "group"],
    room: 0.3,
    claims: ["All aboard!", "It is a long trip, so we brought {in}."],
  },
  {
    nouns: "Elevator, Time Machine, Shed, Greenhouse",
    kinds: [...PORTABLE, "person"],
    room: 0.75,
    claims: ["The door still shuts.", "No trouble at all."],
  },
  {
    nouns: `Kitchen, Bedroom, Bathroom, Attic, Basement, Garage, Corridor, Classroom, Office,
      Laboratory, Dungeon, Apartment, Barn, House, Bakery, Restaurant, Toy Shop, Supermarket, Bank,
      Library, Museum, Cinema, Theatre, Gym, Club, Court, School, Hospital, Hotel, Prison, Factory,
      Warehouse, Lighthouse, Windmill, Tower, Castle, Palace, Temple, Pyramid, Skyscraper, Stadium,
      Station, Airport, University`,
    kinds: INDOOR,
    room: 0.5,
    claims: [
      "Straight in through the door.",
      "I saw {in} in there only yesterday.",
      "There is plenty of room in {out}.",
    ],
  },
  {
    nouns:
      "House, Hotel, Castle, Palace, Skyscraper, Hospital, School, Prison, University, Cruise Ship",
    also: "Kitchen, Bathroom, Bedroom, Office, Corridor, Elevator, Basement",
    claims: ["Ask at the door and they will show you the way."],
  },
  {
    nouns: "Barn, Warehouse, Factory, Museum, Stadium, Ferry, Garage, Tunnel",
    kinds: ["beast", "vehicle"],
    room: 0.35,
    also: "Car, Tractor, Van",
    claims: ["We used the big entrance."],
  },
  {
    nouns: `Garden, Playground, Park, Field, Farm, Zoo, Circus, Market, Fair, Square, Street, Camp,
      Theme Park, Maze`,
    kinds: [...OUTDOOR, "outdoor", "vehicle"],
    room: 0.2,
    also: "Tree",
    claims: ["Right in the middle.", "I walked past {in} on my way through."],
  },
  {
    nouns: "Cave, Tunnel, Mine, Crater, Canyon, Oasis, Swamp, Desert, Sahara, Himalayas, Arctic",
    kinds: [...CARRIED, "person", "group"],
    room: 0.3,
    also: "Rock, Tent, Campfire",
    claims: ["Lost on an expedition.", "It is a long way from home, but there is room."],
  },
  {
    nouns: "Forest, Jungle, Valley, Amazon",
    kinds: [...OUTDOOR, "outdoor", "bug"],
    also: "Stream, Waterfall, Cave, Camp, Village, House, Temple, Castle, Tower, Swamp, River, Lake",
    claims: ["Follow the path and you will get there.", "You could lose {in} in {out}."],
  },
  {
    nouns: "Puddle, Pond, Pool, Fountain, Well, Stream, Toilet",
    kinds: ["bug", "trinket"],
    also: "Water, Frog, Goldfish, Phone",
    claims: ["Plop!", "It fell in."],
  },
  {
    nouns: "River, Lake, Bay, Harbour, Ocean, Pacific",
    kinds: ["boat", "trinket", "thing", "person"],
    room: 0.3,
    also: "Water, Duck, Turtle, Crab, Rock, Log, Wave, Island",
    claims: ["Splash!", "There is plenty of water for {in}."],
  },
  {
    nouns: "Ocean, Pacific, Bay",
    kinds: ["fish", "marine"],
    also: "Penguin, Salt, Sand",
    claims: ["That is where it belongs."],
  },
  {
    nouns: "Rain, Snow, Fog, Storm, Flood, Tornado",
    kinds: ["person", "beast", "critter", "vehicle", "group"],
    also: "Umbrella, Tent, House, Scarecrow",
    claims: ["Caught out by the weather.", "Nobody checked the forecast."],
  },
  {
    nouns: "Sky, Cloud, Air",
    kinds: ["aircraft"],
    also: "Kite, Balloon, Owl, Parrot, Bat, Dragon, Raindrop, Snowflake",
    claims: ["Look up!"],
  },
  {
    nouns: "Village, City, Paris, Venice, London, Tokyo, Cairo, New York, Hollywood",
    kinds: URBAN,
    room: 0.15,
    claims: ["You can find {in} in {out}, if you ask around.", "Second street on the left."],
  },
  {
    nouns: `Kingdom, Country, Empire, Continent, Italy, Egypt, India, China, Brazil, Mexico, Canada,
      Australia, Africa, Europe, Asia`,
    kinds: [...URBAN, "works"],
    also: "Village, City, Cave, Stream, River, Lake, Beach, Valley, Mountain, Storm",
    claims: ["Somewhere in there, surely.", "I am sure you could find {in} in {out}."],
  },
  {
    nouns: "Kingdom, Country, Empire, Continent",
    kinds: ["land", "town"],
    claims: ["It is on the map."],
  },
  {
    nouns: "Solar System, Galaxy, Milky Way, Space, Universe",
    kinds: MATTER,
    room: 0.5,
    claims: ["Where else could it be?", "Zoom out far enough and you will see."],
  },
  {
    nouns: "Photograph, Painting, Comic, Book, Newspaper",
    kinds: VISIBLE,
    figurative: true,
    claims: ["It is a very good picture of {in}.", "Anything fits, once it is a picture."],
  },
  {
    nouns: "News, Play, Riddle, Memory, Speech, Sentence, List",
    kinds: VISIBLE,
    figurative: true,
    claims: ["It is the part that everyone remembers.", "It would be dull without {in}."],
  },
  {
    nouns:
      "Book, Diary, Letter, Newspaper, Email, Speech, Story, Song, Poem, Play, Movie, Internet",
    also: `Word, Name, Number, Sentence, Joke, Riddle, Question, Secret, Promise, Lie, Truth, Mistake,
      Idea, Rumour, Wish, Surprise, Love, Hope`,
    figurative: true,
    claims: ["It comes about halfway through."],
  },
  {
    nouns: "Mind, Head, Brain",
    also: `Idea, Dream, Nightmare, Memory, Wish, Secret, Plan, Question, Problem, Song, Word, Name,
      Number, Password, Story, Poem, Fear, Hope, Music`,
    figurative: true,
    claims: ["It has been going round in there all day."],
  },
  {
    nouns: `Love, Trouble, Danger, Hurry, Mess, Panic, Bad Mood, Dark, Race, Meeting, Exam, Argument,
      Olympics, Adventure`,
    kinds: ["person"],
    also: "Family, Team",
    figurative: true,
    claims: ["It could happen to anyone.", "Not for the first time, either."],
  },
  {
    nouns: "Crowd, Queue, Parade, Family, Team, Band, Class",
    also: "Child, Teenager, Grandmother, Twins, Neighbour, Teacher, Doctor, Clown, Spy",
    claims: ["Third from the left."],
  },
  {
    nouns: "History, Past, Future, Lifetime, Childhood, Century, Year, Summer, Winter",
    also: `Second, Minute, Hour, Morning, Night, Weekend, Birthday, Party, Wedding, Holiday, Festival,
      Adventure, Race, Exam, Meeting, Mistake, Surprise`,
    figurative: true,
    claims: ["There is time enough for that.", "I marked the date."],
  },
];

/** These hold anything at all, so a bot needn't know a word to put it in one. */
export const IMAGININGS: Holder = {
  nouns:
    "Dream, Nightmare, Imagination, Story, Fairy Tale, Movie, Cartoon, Video Game, Song, Poem, Joke",
  figurative: true,
  claims: ["Anything can turn up in {out}.", "Stranger things have happened in {out}."],
};

/** Pairs that no rule about kinds would find, by the larger noun. */
export const HOMES: Record<string, string> = {
  Molecule: "Atom",
  Oyster: "Pearl, Sand",
  Shell: "Pearl, Snail, Crab, Turtle, Nut, Oyster, Egg",
  Nest: "Egg, Owl, Duck, Chicken, Parrot",
  Web: "Spider, Fly, Mosquito, Bug, Butterfly",
  Cocoon: "Butterfly, Bug",
  Beehive: "Bee, Honey, Queen, Swarm, Pollen",
  Swarm: "Bee, Fly, Mosquito, Ant",
  Herd: "Cow, Goat, Sheep, Horse, Elephant, Camel, Giraffe",
  Apple: "Seed, Worm, Juice",
  Orange: "Seed, Juice",
  Lemon: "Seed, Juice",
  Watermelon: "Seed, Juice, Water",
  Pumpkin: "Seed, Candle",
  Coconut: "Milk, Water",
  Cow: "Milk, Grass, Heart, Stomach, Bone",
  Whale: "Heart, Stomach, Bone, Brain, Octopus",
  Shark: "Tooth, Heart, Stomach, Seal",
  Cat: "Mouse, Milk, Heart, Bone",
  Head: "Brain, Tooth, Eye",
  Mouth: "Tooth, Toothbrush, Spoon, Straw, Water",
  Eye: "Tear, Dust, Sand",
  Shoe: "Foot, Sock",
  Boot: "Foot, Sock, Mud",
  Sock: "Foot, Hole",
  Glove: "Hand",
  Hat: "Rabbit, Head, Feather",
  Coat: "Pocket, Wallet, Key, Hole",
  Crown: "Diamond, Gold, Pearl, Queen, Ruler",
  Ring: "Diamond, Gold, Pearl",
  Treasure: "Diamond, Gold, Pearl, Coin, Ring, Crown",
  Pen: "Ink, Spring",
  Lamp: "Bulb, Oil",
  Clock: "Battery, Spring, Bell",
  Phone: "Battery, Camera, Chip",
  Robot: "Battery, Computer, Chip, Spring",
  Balloon: "Air, Water",
  Bubble: "Air",
  Frame: "Photograph, Painting, Mirror, Map, Window",
  Toaster: "Bread, Crumb",
  Vase: "Rose",
  Flowerpot: "Rose, Plant, Cactus",
  Greenhouse: "Plant, Cactus, Bush",
  Fireplace: "Log, Spark, Smoke",
  Campfire: "Log, Spark, Potato",
  Chimney: "Smoke, Nest",
  Haystack: "Needle",
  Sofa: "Coin, Crumb, Spring, Key, Pen",
  Aquarium: "Octopus, Goldfish, Oyster",
  Shipwreck: "Treasure, Gold, Skeleton, Chest, Octopus, Crab, Barrel",
  Orchestra: "Trumpet, Drum, Piano, Bell",
  "Traffic Jam": "Car, Taxi, Van, Bus, Truck, Ambulance, Tractor",
  "Coral Reef": "Crab, Octopus, Shark, Turtle, Oyster, Shell",
  Mountain: "Cave, Tunnel, Mine, Gold, Rock",
  Desert: "Oasis, Camel, Cactus, Pyramid",
  Sahara: "Oasis, Camel",
  Himalayas: "Mountain, Glacier, Valley, Snow, Avalanche, Village, Temple",
  Arctic: "Iceberg, Igloo, Seal, Glacier, Snow, Bear, Whale",
  Antarctica: "Penguin, Seal, Glacier, Ice, Snow, Iceberg, Mountain",
  Sky: "Cloud, Rainbow, Moon, Sun, Star, Comet, Satellite, Storm, Mars, Jupiter, Planet",
  Italy: "Venice, Volcano",
  Egypt: "Cairo, Desert, Oasis",
  Brazil: "Amazon, Jungle",
  Europe: "Paris, Venice, London, Italy, Country, Kingdom, Forest",
  Africa: "Cairo, Egypt, Sahara, Country, Desert, Jungle",
  Asia: "Tokyo, India, China, Himalayas, Country, Desert, Jungle",
  Continent: "Country, Kingdom, Italy, Egypt, India, China, Brazil, Mexico, Canada, Sahara",
};
