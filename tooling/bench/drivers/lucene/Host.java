import com.google.gson.*;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.nio.file.*;
import java.util.*;
import java.util.function.LongSupplier;
import org.apache.lucene.search.TopDocs;

/** The host of Lucene. The commands are described in src/host/protocol.ts. */
public class Host {
  record Metadata(int price, String category) {}
  record Row(String id, String text, Metadata metadata) {}
  record Source(int count, String texts) {}
  record Setup(String folder, boolean cpuClock, List<String> stopWords, boolean chinese, boolean metadata) {}
  record Options(int limit, boolean phrase, boolean prefix, boolean typo, int priceBelow, boolean facets, boolean updates) {}

  static final Gson JSON = new Gson();
  /** As in src/host/host.ts. */
  static final long UPDATE_STRIDE = 7919;

  LongSupplier nanoseconds = System::nanoTime;
  Engine engine;
  List<Row> documents;
  List<Row> queries;
  Options options;
  final List<TopDocs> found = new ArrayList<>();
  int updates;

  public static void main(String[] args) throws IOException {
    var host = new Host();
    var input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    for (String line; (line = input.readLine()) != null; ) {
      System.out.println(JSON.toJson(host.answer(JsonParser.parseString(line).getAsJsonArray())));
    }
  }

  Object answer(JsonArray call) throws IOException {
    return switch (call.get(0).getAsString()) {
      case "open" -> open(JSON.fromJson(call.get(1), Setup.class));
      case "build" -> build(read(call.get(1)));
      case "ask" -> ask(read(call.get(1)), JSON.fromJson(call.get(2), Options.class));
      case "pass" -> pass(call.get(1).getAsDouble());
      case "hits" -> found.stream().map(top -> Arrays.stream(top.scoreDocs).map(hit -> hit.doc).toList()).toList();
      default -> throw new UnsupportedOperationException(call.toString());
    };
  }

  static List<Row> read(JsonElement json) throws IOException {
    var source = JSON.fromJson(json, Source.class);
    try (var lines = Files.lines(Path.of(source.texts))) {
      return lines.limit(source.count).map(line -> JSON.fromJson(line, Row.class)).toList();
    }
  }

  Object open(Setup setup) throws IOException {
    // The process's clock would count the compiler's threads, and ticks only every 10 ms.
    if (setup.cpuClock) nanoseconds = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
    engine = new Engine(setup);
    return null;
  }

  Object build(List<Row> rows) throws IOException {
    documents = rows;
    System.gc();
    long start = nanoseconds.getAsLong();
    engine.build(documents);
    return Map.of("seconds", secondsSince(start), "bytes", engine.bytes());
  }

  Object ask(List<Row> rows, Options asked) {
    queries = rows;
    options = asked;
    return null;
  }

  Object pass(double seconds) throws IOException {
    found.clear();
    long begun = System.nanoTime();
    long start = nanoseconds.getAsLong();
    for (var query : queries) {
      if (options.updates) engine.replace(nextUpdate());
      found.add(engine.search(query.text, options));
      if (System.nanoTime() - begun > seconds * 1e9) break;
    }
    return Map.of("count", found.size(), "seconds", secondsSince(start));
  }

  Row nextUpdate() {
    var replaced = documents.get((int) (++updates * UPDATE_STRIDE % documents.size()));
    return new Row(replaced.id, documents.get(updates % documents.size()).text + " " + updates, replaced.metadata);
  }

  double secondsSince(long start) {
    return (nanoseconds.getAsLong() - start) / 1e9;
  }
}
