// Model-labelled: what holds what.
import type { MessageId } from "../text/message.ts";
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
  /** What a bot may say of such a fit. */
  claims: MessageId[];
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
    claims: ["claims.iPackedItMyself", "claims.thereIsRoomFor", "claims.whereElseWouldI"],
  },
  {
    nouns: `Teacup, Glass, Mug, Jar, Can, Bowl, Teapot, Kettle, Saucepan, Vase, Bucket, Blender, Sink,
      Bathtub, Tank, Aquarium`,
    kinds: [...PORTABLE, "liquid", "drink"],
    room: 0.6,
    also: "Water",
    claims: ["claims.inItGoesRight", "claims.lookInsideAndThere"],
  },
  {
    nouns: "Bottle, Tube, Pipe, Thimble",
    kinds: ["speck", "bug", "liquid", "drink"],
    room: 0.5,
    claims: ["claims.theOpeningIsJust", "claims.gettingItOutAgain"],
  },
  {
    nouns: `Sock, Shoe, Boot, Glove, Hat, Helmet, Sleeve, Flowerpot, Piggy Bank, Vacuum Cleaner, Nest,
      Hand, Palm, Beard, Guitar, Drum, Piano`,
    kinds: POCKETABLE,
    room: 0.3,
    claims: ["claims.soThatIsWhere", "claims.giveAShakeAnd"],
  },
  {
    nouns: "Pocket, Envelope",
    kinds: ["speck", "trinket", "paper"],
    room: 0.9,
    claims: ["claims.itSlipsRightIn", "claims.iTuckedItIn"],
  },
  {
    nouns: "Wallet, Book, Diary, Dictionary",
    also: "Stamp, Ticket, Card, Note, Photograph, Leaf, Hair",
    claims: ["claims.itLiesFlatSo", "claims.iPutItThere"],
  },
  {
    nouns: "Fridge, Freezer, Oven, Microwave",
    kinds: [...EDIBLE, "drink"],
    room: 0.6,
    also: "Bowl, Mug, Jar",
    claims: ["claims.openTheDoorAnd", "claims.thatIsTonightsDinner"],
  },
  {
    nouns: "Washing Machine",
    kinds: ["clothes"],
    also: "Coin, Key, Button, Soap, Water, Teddy Bear, Pillow",
    claims: ["claims.itIsLaundryDay"],
  },
  {
    nouns: "Soup, Curry, Salad, Sandwich, Dumpling, Taco, Burger, Pie, Roll",
    kinds: ["savoury"],
    also: "Egg, Chicken, Fly, Hair, Bug",
    claims: ["claims.itIsAFamily", "claims.takeABiteAnd"],
  },
  {
    nouns: "Cake, Pie, Ice Cream, Breakfast",
    kinds: ["sweet"],
    also: "Egg, Milk, Coconut",
    claims: ["claims.thatIsWhatMakes", "claims.itIsTheSecret"],
  },
  {
    nouns: "Tea, Coffee, Milk, Juice, Water",
    also: "Sugar, Ice, Honey, Fly, Germ, Spoon, Straw, Bubble, Hair",
    claims: ["claims.iOnlyNoticedAfter"],
  },
  {
    nouns: "Picnic, Feast, Stomach",
    kinds: [...EDIBLE, "drink"],
    claims: ["claims.somebodyWasHungry", "claims.noMealIsComplete"],
  },
  {
    nouns: "Mouth, Bear, Goat, Monkey, Elephant, Giant, Monster, Dragon, Dinosaur, Child, Teenager",
    kinds: EDIBLE,
    room: 0.6,
    claims: ["claims.goneInOneGulp", "claims.itWasLunch"],
  },
  {
    nouns: "Coat, Dress, Suit, Pyjamas, Uniform, Costume, Mask, Wig, Hat, Helmet, Spacesuit",
    kinds: ["person"],
    claims: ["claims.andLookingVerySmart", "claims.itIsJustThe"],
  },
  {
    nouns: "Bed, Hammock, Sleeping Bag, Cradle, Blanket",
    kinds: ["person", "critter"],
    room: 1,
    also: "Teddy Bear, Doll, Pillow, Crumb, Flea",
    claims: ["claims.tuckedInForThe", "claims.hushItIsNap"],
  },
  {
    nouns: "Cage, Net, Trap, Burrow, Hole, Bush, Haystack",
    kinds: ["bug", "critter"],
    room: 0.7,
    claims: ["claims.iSawSomethingMove", "claims.itWentInBy"],
  },
  {
    nouns: "Tree, Treehouse, Grass, Garden, Park, Field, Swamp, Cave",
    kinds: ["bug", "critter"],
    room: 0.3,
    claims: ["claims.lookCloselyItIs"],
  },
  {
    nouns: "Bathtub, Shower, Pool, Wardrobe, Fountain",
    kinds: ["person"],
    claims: ["claims.peopleGetInThere", "claims.oneStepAndIn"],
  },
  {
    nouns: "Car, Taxi, Van, Ambulance, Canoe, Helicopter, Flying Saucer, Tent, Igloo, Treehouse",
    kinds: [...PORTABLE, "person"],
    room: 0.65,
    also: "Family",
    claims: ["claims.weSqueezedUpA", "claims.iMadeSpaceFor"],
  },
  {
    nouns: "Bus, Truck, Train, Plane, Rocket, Submarine, Ferry, Cruise Ship, Space Station",
    kinds: [...PORTABLE, "person", "group"],
    room: 0.3,
    claims: ["claims.allAboard", "claims.itIsALong"],
  },
  {
    nouns: "Elevator, Time Machine, Shed, Greenhouse",
    kinds: [...PORTABLE, "person"],
    room: 0.75,
    claims: ["claims.theDoorStillShuts", "claims.noTroubleAtAll"],
  },
  {
    nouns: `Kitchen, Bedroom, Bathroom, Attic, Basement, Garage, Corridor, Classroom, Office,
      Laboratory, Dungeon, Apartment, Barn, House, Bakery, Restaurant, Toy Shop, Supermarket, Bank,
      Library, Museum, Cinema, Theatre, Gym, Club, Court, School, Hospital, Hotel, Prison, Factory,
      Warehouse, Lighthouse, Windmill, Tower, Castle, Palace, Temple, Pyramid, Skyscraper, Stadium,
      Station, Airport, University`,
    kinds: INDOOR,
    room: 0.5,
    claims: ["claims.straightInThroughThe", "claims.iSawInThere", "claims.thereIsPlentyOf"],
  },
  {
    nouns:
      "House, Hotel, Castle, Palace, Skyscraper, Hospital, School, Prison, University, Cruise Ship",
    also: "Kitchen, Bathroom, Bedroom, Office, Corridor, Elevator, Basement",
    claims: ["claims.askAtTheDoor"],
  },
  {
    nouns: "Barn, Warehouse, Factory, Museum, Stadium, Ferry, Garage, Tunnel",
    kinds: ["beast", "vehicle"],
    room: 0.35,
    also: "Car, Tractor, Van",
    claims: ["claims.weUsedTheBig"],
  },
  {
    nouns: `Garden, Playground, Park, Field, Farm, Zoo, Circus, Market, Fair, Square, Street, Camp,
      Theme Park, Maze`,
    kinds: [...OUTDOOR, "outdoor", "vehicle"],
    room: 0.2,
    also: "Tree",
    claims: ["claims.rightInTheMiddle", "claims.iWalkedPastOn"],
  },
  {
    nouns: "Cave, Tunnel, Mine, Crater, Canyon, Oasis, Swamp, Desert, Sahara, Himalayas, Arctic",
    kinds: [...CARRIED, "person", "group"],
    room: 0.3,
    also: "Rock, Tent, Campfire",
    claims: ["claims.lostOnAnExpedition", "claims.itIsALongWay"],
  },
  {
    nouns: "Forest, Jungle, Valley, Amazon",
    kinds: [...OUTDOOR, "outdoor", "bug"],
    also: "Stream, Waterfall, Cave, Camp, Village, House, Temple, Castle, Tower, Swamp, River, Lake",
    claims: ["claims.followThePathAnd", "claims.youCouldLoseIn"],
  },
  {
    nouns: "Puddle, Pond, Pool, Fountain, Well, Stream, Toilet",
    kinds: ["bug", "trinket"],
    also: "Water, Frog, Goldfish, Phone",
    claims: ["claims.plop", "claims.itFellIn"],
  },
  {
    nouns: "River, Lake, Bay, Harbour, Ocean, Pacific",
    kinds: ["boat", "trinket", "thing", "person"],
    room: 0.3,
    also: "Water, Duck, Turtle, Crab, Rock, Log, Wave, Island",
    claims: ["claims.splash", "claims.thereIsPlentyOfWater"],
  },
  {
    nouns: "Ocean, Pacific, Caribbean, Bay",
    kinds: ["fish", "marine"],
    also: "Penguin, Salt, Sand",
    claims: ["claims.thatIsWhereIt"],
  },
  {
    nouns: "Rain, Snow, Fog, Storm, Flood, Tornado",
    kinds: ["person", "beast", "critter", "vehicle", "group"],
    also: "Umbrella, Tent, House, Scarecrow",
    claims: ["claims.caughtOutByThe", "claims.nobodyCheckedTheForecast"],
  },
  {
    nouns: "Sky, Cloud, Air",
    kinds: ["aircraft"],
    also: "Kite, Balloon, Owl, Parrot, Bat, Dragon, Raindrop, Snowflake",
    claims: ["claims.lookUp"],
  },
  {
    nouns:
      "Village, City, Paris, Venice, London, Tokyo, Cairo, New York, Hollywood, Rio, Buenos Aires, Havana",
    kinds: URBAN,
    room: 0.15,
    claims: ["claims.youCanFindIn", "claims.secondStreetOnThe"],
  },
  {
    nouns: `Kingdom, Country, Empire, Continent, Italy, Egypt, India, China, Brazil, Mexico, Canada,
      Australia, Africa, Europe, Asia, Peru, Argentina, Colombia, South America`,
    kinds: [...URBAN, "works"],
    also: "Village, City, Cave, Stream, River, Lake, Beach, Valley, Mountain, Storm",
    claims: ["claims.somewhereInThereSurely", "claims.iAmSureYou"],
  },
  {
    nouns: "Kingdom, Country, Empire, Continent",
    kinds: ["land", "town"],
    claims: ["claims.itIsOnThe"],
  },
  {
    nouns: "Solar System, Galaxy, Milky Way, Space, Universe",
    kinds: MATTER,
    room: 0.5,
    claims: ["claims.whereElseCouldIt", "claims.zoomOutFarEnough"],
  },
  {
    nouns: "Photograph, Painting, Comic, Book, Newspaper",
    kinds: VISIBLE,
    figurative: true,
    claims: ["claims.itIsAVery", "claims.anythingFitsOnceIt"],
  },
  {
    nouns: "News, Play, Riddle, Memory, Speech, Sentence, List",
    kinds: VISIBLE,
    figurative: true,
    claims: ["claims.itIsThePart", "claims.itWouldBeDull"],
  },
  {
    nouns:
      "Book, Diary, Letter, Newspaper, Email, Speech, Story, Song, Poem, Play, Movie, Internet",
    also: `Word, Name, Number, Sentence, Joke, Riddle, Question, Secret, Promise, Lie, Truth, Mistake,
      Idea, Rumour, Wish, Surprise, Love, Hope`,
    figurative: true,
    claims: ["claims.itComesAboutHalfway"],
  },
  {
    nouns: "Mind, Head, Brain",
    also: `Idea, Dream, Nightmare, Memory, Wish, Secret, Plan, Question, Problem, Song, Word, Name,
      Number, Password, Story, Poem, Fear, Hope, Music`,
    figurative: true,
    claims: ["claims.itHasBeenGoing"],
  },
  {
    nouns: `Love, Trouble, Danger, Hurry, Mess, Panic, Bad Mood, Dark, Race, Meeting, Exam, Argument,
      Olympics, Adventure`,
    kinds: ["person"],
    also: "Family, Team",
    figurative: true,
    claims: ["claims.itCouldHappenTo", "claims.notForTheFirst"],
  },
  {
    nouns: "Crowd, Queue, Parade, Family, Team, Band, Class",
    also: "Child, Teenager, Grandmother, Grandfather, Twins, Neighbour, Teacher, Doctor, Clown, Spy",
    claims: ["claims.thirdFromTheLeft"],
  },
  {
    nouns: "History, Past, Future, Lifetime, Childhood, Century, Year, Summer, Winter",
    also: `Second, Minute, Hour, Morning, Night, Weekend, Birthday, Party, Wedding, Holiday, Festival,
      Adventure, Race, Exam, Meeting, Mistake, Surprise`,
    figurative: true,
    claims: ["claims.thereIsTimeEnough", "claims.iMarkedTheDate"],
  },
];

/** These hold anything at all, so a bot needn't know a word to put it in one. */
export const IMAGININGS: Holder = {
  nouns:
    "Dream, Nightmare, Imagination, Story, Fairy Tale, Movie, Cartoon, Video Game, Song, Poem, Joke",
  figurative: true,
  claims: ["claims.anythingCanTurnUp", "claims.strangerThingsHaveHappened"],
};
