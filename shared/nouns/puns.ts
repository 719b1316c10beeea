// Model-labelled. Each line is a noun with a second meaning, and what that meaning fits with:
// after "<" the nouns that it goes inside, and after ">" those that go inside it.
import { type Known, listed } from "./fits.ts";

const LIST = `
Bat < Suitcase, Backpack, Hand, Stadium, Team, Gym, Case, Cupboard, Game, Toy Shop
Mouse < Office, Computer, Backpack, Drawer, Hand
Fly < Pyjamas, Suit, Uniform, Costume
Bug < Computer, Video Game, Robot, Phone, Internet, Stomach
Butterfly < Pool, Olympics, Race, Stomach
Seal < Envelope, Letter, Jar, Bottle, Parcel, Fridge
Crane < Pond, Swamp, Nest, Zoo, Lake, Cage, Sky
Nut < Bicycle, Car, Robot, Tractor, Garage, Wheel
Chip < Computer, Phone, Robot, Card, Passport, Camera, Tablet, Teacup
Orange < Rainbow, Painting, Flag, Paint
Pickle > Teenager, Thief, Family, Spy, Chef, Pirate, Teacher, Tourist, Clown, Detective
Jam < Band, Music, Song, Festival, Street, City, Tunnel
Nail < Hand, Foot, Glove, Sock
Key < Piano, Song, Music, Computer, Map, Organ
Ring < Circus, Gym, Stadium, Phone, Tree, Bathtub
Ring > Clown, Elephant, Lion, Horse, Argument
Match < Stadium, Olympics, Television, Court, Weekend, Wedding
Spring < Sofa, Bed, Watch, Clock, Pen, Toaster, Mountain
Pen > Pig, Sheep, Goat, Cow, Chicken, Llama, Baby, Puppy
Fork < Street, River, Stream, Maze, Tunnel
Bulb < Garden, Flowerpot, Greenhouse, Mud, Field
Letter < Word, Alphabet, Name, Password, Sentence, Soup
Note < Song, Music, Piano, Trumpet, Guitar, Orchestra
Comic < Theatre, Club, Television, Movie, Circus
Tablet < Stomach, Mouth, Bottle, Glass, Water, Jar
Ball > Queen, Dress, Orchestra, Crowd, Band, Mask, Music
Organ < Baby, Child, Elephant, Whale, Cat, Dog, Chest, Teenager
Fan < Crowd, Queue, Stadium, Festival
Present > Everything, Family, Teenager, City, Earth
Boot > Suitcase, Dog, Picnic, Bicycle, Tent, Wheel
Coat < Paint, Can, Painting
Suit > Heart, Diamond, Club, Queen, Card
Chest > Heart, Bone, Organ, Air
Trunk < Elephant, Tree, Forest, Herd
Net > Email, Video Game, News, Rumour, Movie, Password
Tube > Train, Tourist, Crowd, Station, Queue
Bed > Rose, Flowerpot, Plant, Worm, Seed, Oyster, River
Web > Email, News, Photograph, Rumour, Video Game, Movie, Recipe
Eye < Storm, Needle, Tornado, Potato
Ear < Field, Farm, Barn, Salad, Popcorn
Hand < Clock, Watch, Game
Hand > Queen, Club, Heart, Card
Palm < Hand, Glove, Pocket
Foot < Ruler, Poem
Knight < Box, Game, Pocket, Drawer, Hand
Queen < Beehive, Swarm, Hand, Box, Nest, Game
Ruler < Palace, Kingdom, Castle, Empire, History, Crown
Band < Hair, Hat, Drawer, Pocket, Radio
Plant > Robot, Truck, Factory, Car, Office
Rock < Radio, Music, Band, Song, Festival, Guitar
Pool > Ball, Pocket
Train < Dress, Wedding, Wardrobe
Rocket < Salad, Sandwich, Fridge, Bowl, Pizza, Lunchbox, Garden
Bank < River, Stream, Canyon, Valley, Fog
Bank > Frog, Duck, Burrow, Crocodile, Worm, Mud, Picnic
Theatre < Hospital
Club < Hand, Card, Suit, Cave, Sack
Court > Ball, Net, Match, Queen, Knight, Team
School < Ocean, Net, Aquarium, Pond, Lake, Coral Reef, Whale, Pacific
Temple < Head, Hat, Helmet
Station < Radio, Television
Mine < Ocean, Field, Harbour, Bay
Field < Magnet, Science, Race
Stream < Phone, Internet, Television, Computer, Tablet
Wave < Hand, Hair, Crowd, Microwave, Radio
Cloud > Photograph, Email, Password, Movie, Song, Diary, Music
China < Cupboard, Kitchen, Sink, Box, Drawer
Country < Radio, Song, Music, Guitar
Amazon > Parcel, Book, Warehouse, Box
Earth < Flowerpot, Bucket, Wheelbarrow, Garden, Sack, Boot
Star < Movie, Hollywood, Play, Band, Team, Taxi, Hotel, Television
Space < Sentence, Computer, Password, Suitcase, Fridge, Drawer
Second < Race, Olympics, Queue, Class
Memory < Computer, Phone, Camera, Tablet, Robot
Love < Match, Court, Game
Sentence < Prison, Court, Dungeon, Cell
Cell > Thief, Pirate, Spy, Bed, Toilet
Game < Forest, Pie, Oven, Jungle, Freezer
Diamond < Hand, Card, Suit
Soap < Television, Radio
`;

const PUNS = new Map(
  LIST.trim()
    .split("\n")
    .flatMap((line) => {
      const [, pun = "", side, others] = /^(.+) ([<>]) (.+)$/.exec(line) ?? [];
      return listed(others).map((other): [string, string] => [
        side === "<" ? `${pun}/${other}` : `${other}/${pun}`,
        pun,
      ]);
    }),
);

/** The noun whose second meaning makes `inner` fit in `outer`, if a bot knows of one. */
export function punIn(inner: Known, outer: Known): string | undefined {
  return PUNS.get(`${inner}/${outer}`);
}

/** Every such pair, smaller first. */
export function punPairs(): string[][] {
  return [...PUNS.keys()].map((pair) => pair.split("/"));
}
