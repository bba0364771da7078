// Runs run.xml in each of the given folders with BEAST's own parser and sampler, in one JVM.
import beast.base.inference.Logger;
import beast.base.parser.XMLParser;
import beast.base.util.Randomizer;
import beast.pkgmgmt.BEASTClassLoader;
import java.io.File;
import java.io.PrintStream;

public class Batch {
  public static void main(String[] folders) throws Exception {
    for (String file : System.getProperty("declared").split(File.pathSeparator)) {
      BEASTClassLoader.addServices(file);
    }
    Logger.FILE_MODE = Logger.LogFileMode.overwrite;
    for (String folder : folders) {
      PrintStream output = new PrintStream(new File(folder, "output.txt"));
      System.setOut(output);
      System.setErr(output);
      beast.base.core.Log.info = beast.base.core.Log.warning = beast.base.core.Log.err = output;
      System.setProperty("file.name.prefix", folder + File.separator);
      Randomizer.setSeed(1);
      try {
        var run = new XMLParser().parseFile(new File(folder, "run.xml"));
        run.setStateFile("run.xml.state", false);
        run.run();
      } catch (Throwable error) {
        error.printStackTrace(output);
      }
      output.flush();
    }
    System.exit(0);
  }
}
