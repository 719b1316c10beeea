// Each noun is written as it is said, so its article comes with it. A paragraph is a theme, and
// the themes run roughly from small to large. Words with several meanings are mixed in on purpose.

export const PHYSICAL = `
an Atom, a Molecule, a Germ, a Cell, Dust, Pollen, Sand, Salt, Sugar, Pepper, a Crumb, a Seed
a Snowflake, a Raindrop, a Tear, a Spark, a Bubble, a Hair, a Feather, a Pebble, a Pearl
a Diamond, Gold, Glitter, Ink, Glue, Paint, Soap, Oil, Water, Ice, Steam, Smoke, Air, Mud

an Ant, a Bee, a Flea, a Fly, a Spider, a Worm, a Snail, a Butterfly, a Mosquito, a Bug
a Mouse, a Frog, a Goldfish, a Crab, an Oyster, a Bat, a Parrot, an Owl, a Duck, a Chicken
a Rabbit, a Cat, a Puppy, a Dog, a Pig
a Fox, a Monkey, a Penguin, a Snake, a Turtle, an Octopus, a Seal
a Goat, a Sheep, a Llama
a Kangaroo, a Panda, a Lion, a Bear, a Horse, a Cow, a Camel, a Crocodile
a Shark, a Giraffe, an Elephant, a Whale, a Dinosaur, a Dragon, a Crane, a Herd, a Swarm

a Pea, Rice, a Nut, a Chip, a Grape, an Olive, a Cherry, an Egg, a Lemon, an Apple, a Banana
an Orange, an Onion, a Potato, a Tomato, an Avocado
a Mushroom, a Pickle, a Coconut, a Pumpkin, a Watermelon, Jam
Honey, Cheese, Chocolate, Popcorn, Noodles, Sushi
Ice Cream, Tea, Coffee, Milk, Juice, Soup, a Curry
a Salad, a Sandwich, a Dumpling, a Taco, a Burger, a Pizza, a Pie, a Cake, Bread, a Roll
Breakfast, a Picnic, a Feast

a Needle, a Nail, a Button, a Coin, a Key, a Ring, a Stamp, a Match, a Marble, a Battery
a Magnet, a Spring, a Pen, a Spoon, a Fork, a Straw, a Toothbrush, a Candle, a Bulb, a Sponge
a Ticket, a Card, a Passport, a Letter, a Note, a Photograph, a Map, a Newspaper, a Book
a Dictionary, a Diary, a Comic, a Menu, a Calendar, a Painting, a Mirror, a Window, a Clock
a Watch, a Phone, a Camera, a Radio, a Television, a Computer, a Tablet, a Robot, a Telescope
a Football
a Ball, a Balloon, a Kite, a Doll, a Teddy Bear, a Puzzle, a Snow Globe, a Trophy, a Crown
a Drum, a Guitar, a Trumpet, a Piano, an Organ, a Bell, a Hammer, a Ladder, a Rope, a Wheel
an Umbrella, a Fan, a Lamp, a Flag, a Statue, a Scarecrow, a Snowman, Treasure, a Present

a Sock, a Shoe, a Boot, a Glove, a Hat, a Helmet, a Pocket, a Sleeve, a Coat, a Dress, a Suit
Pyjamas, a Uniform, a Costume, a Mask, a Wig, a Spacesuit, a Blanket, a Pillow, a Towel

a Thimble, a Matchbox, an Envelope, a Wallet, a Teacup, a Glass, a Mug, a Bottle, a Jar, a Can
a Bowl, a Teapot, a Kettle, a Saucepan, a Vase, a Flowerpot, a Piggy Bank, a Lunchbox, a Bucket
a Basket, a Paper Bag, a Handbag, a Backpack, a Sack, a Box, a Parcel, a Case, a Suitcase
a Drawer, a Chest, a Trunk, a Barrel, a Safe, a Cage, a Net, a Trap, a Pipe, a Tube, a Tank
a Toaster, a Microwave, an Oven, a Fridge, a Freezer, a Blender, a Washing Machine, a Sink
a Vacuum Cleaner, a Toilet, a Bathtub, a Shower, a Cupboard, a Wardrobe, a Cradle, a Bed
a Sofa, a Hammock, a Sleeping Bag, a Tent, an Aquarium, a Vending Machine, a Fireplace
a Chimney, a Shell, a Nest, a Web, a Cocoon, a Beehive, a Burrow, a Hole, a Crack, a Frame

a Tooth, an Eye, an Ear, a Nose, a Mouth, a Beard, a Hand, a Palm, a Foot, a Bone, a Heart
a Brain, a Head, a Stomach, a Skeleton, a Shadow, a Footprint

a Baby, a Child, a Teenager, a Grandmother, a Grandfather
Twins, a Neighbour, a Tourist, a Teacher, a Doctor
a Dentist, a Chef, a Farmer, a Detective, a Spy, a Thief, a Pirate, a Clown, a Magician
an Astronaut, a Knight, a Queen, a Ruler, a Witch, a Mermaid, a Ghost, an Alien, a Giant
a Monster, a Family, a Team, a Band, an Orchestra, a Class, a Queue, a Crowd, an Army, a Parade

a Leaf, a Rose, a Cactus, Grass, a Plant, a Log, a Bush, a Tree, a Rock, a Puddle, a Haystack
a Campfire, a Fountain, a Well, a Pond, a Pool

a Bicycle, a Wheelbarrow, a Canoe, a Car, a Taxi, a Van, a Tractor, an Ambulance, a Bus
a Truck, a Train, a Helicopter, a Plane, a Rocket, a Submarine, a Ferry, a Cruise Ship
a Shipwreck, a Flying Saucer, a Time Machine, an Elevator, a Traffic Jam

a Kitchen, a Bedroom, a Bathroom, an Attic, a Basement, a Garage, a Corridor, a Classroom
an Office, a Laboratory, a Dungeon, a Shed, an Igloo, a Treehouse, a Greenhouse, a Barn
a House, an Apartment, a Bakery, a Restaurant, a Toy Shop, a Supermarket, a Bank, a Library
a Museum, a Cinema, a Theatre, a Gym, a Club, a Court, a School, a Hospital, a Hotel, a Prison
a Factory, a Warehouse, a Lighthouse, a Windmill, a Tower, a Castle, a Palace, a Temple
a Pyramid, a Skyscraper, a Stadium, a Station, an Airport, a Harbour, a Tunnel, a Mine, a Maze

a Garden, a Playground, a Park, a Field, a Farm, a Zoo, a Circus, a Market, a Fair, a Square
a Street, a Camp, a Theme Park, a University, a Village, a City, a Kingdom, a Country
an Empire, a Continent

a Cave, a Waterfall, a Stream, a River, a Lake, a Swamp, an Oasis, a Beach, a Bay, a Wave
a Coral Reef, an Island, an Iceberg, a Glacier, a Valley, a Canyon, a Crater, a Volcano
a Mountain, a Forest, a Jungle, a Desert, an Ocean, a Cloud, Fog, the Rain, Snow, a Rainbow
a Storm, a Tornado, a Flood, an Avalanche, the Sky

Paris, Venice, London, Tokyo, Cairo, New York, Hollywood, Italy, Egypt, India, China, Brazil
Mexico, Canada, Australia, Africa, Europe, Asia, Antarctica, the Arctic, the Sahara, the Amazon
the Himalayas, the Pacific
Rio, Buenos Aires, Havana, Peru, Argentina, Colombia, South America, the Andes, the Caribbean

a Satellite, a Space Station, a Comet, the Moon, Mars, the Earth, Jupiter, a Planet, the Sun
a Star, a Black Hole, the Solar System, a Galaxy, the Milky Way, Space, the Universe
`;

export const ABSTRACT = `
a Second, a Minute, an Hour, the Morning, the Night, a Weekend, a Year, a Century, Summer
Winter, Childhood, a Lifetime, History, the Past, the Future, Eternity

an Idea, a Dream, a Nightmare, a Memory, a Wish, a Secret, a Promise, a Lie, the Truth, a Plan
a Mistake, a Surprise, a Mystery, a Question, a Problem, the Mind, the Imagination

Love, Hope, Fear, Joy, Luck, Trouble, Danger, Peace, Silence, the Dark, Chaos, a Hurry, a Mess
a Panic, a Bad Mood, Fashion, Magic, Nature, Science, Art, Music, Nothing, Everything

a Word, a Name, a Number, the Alphabet, a Sentence, a Language, a Joke, a Riddle, a Poem
a Song, a Story, a Fairy Tale, a Movie, a Cartoon, a Play, a Recipe, a List, a Speech, the News
a Rumour, an Argument, a Password, an Email, the Internet, a Video Game

a Birthday, a Party, a Wedding, a Holiday, a Festival, an Adventure, a Race, a Game, an Exam
a Meeting, the Olympics, a Circle
`;
