import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Defines a program's classes for one quick run. */
final class FloodlineLoader extends ClassLoader {
    /** These are looked up in FloodlineWarm instead. */
    private static final List<String> REDIRECTED = Arrays.asList(
            "java/lang/System.exit",
            "java/io/FileDescriptor.in",
            "java/io/FileDescriptor.out",
            "java/io/FileDescriptor.err");

    /** The kinds of constant that matter here, and the length of each kind after its tag. */
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** By each class's name. It is empty for one that all runs share. */
    private static final Map<String, byte[]> FILES = new ConcurrentHashMap<>();

    private final URLClassLoader path;

    FloodlineLoader(URLClassLoader path) {
        super(path);
        this.path = path;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        byte[] file = FILES.get(name);
        if (file == null) {
            try {
                FILES.put(name, file = read(name));
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
        return file.length == 0 ? path.loadClass(name) : defineClass(name, file, 0, file.length);
    }

    private byte[] read(String name) throws IOException {
        // Kotlin's library is large, and only its reading of lines keeps any state.
        boolean isShared = name.startsWith("kotlin.") && !name.startsWith("kotlin.io.");
        URL place = isShared ? null : path.findResource(name.replace('.', '/').concat(".class"));
        if (place == null) return new byte[0];
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (InputStream stream = place.openStream()) {
            byte[] buffer = new byte[8192];
            for (int count; (count = stream.read(buffer)) > 0; ) file.write(buffer, 0, count);
        }
        return redirected(file.toByteArray());
    }

    /**
     * A class file starts with a table of constants, in which each member that it uses names its
     * class. This adds FloodlineWarm to the end of the table, and points some members at that.
     */
    private static byte[] redirected(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8), end = 10;
        // Where each constant is, after its tag.
        int[] at = new int[count];
        for (int index = 1; index < count; index++) {
            int tag = file[end];
            at[index] = end + 1;
            end += 1 + LENGTHS[tag] + (tag == TEXT ? bytes.getChar(end + 1) : 0);
            if (tag == LONG || tag == DOUBLE) index++;
        }
        for (int place : at) {
            if (place == 0 || (file[place - 1] != FIELD && file[place - 1] != METHOD)) continue;
            String owner = name(bytes, at, place), member = name(bytes, at, place + 2);
            if (REDIRECTED.contains(owner.concat(".").concat(member))) bytes.putChar(place, (char) (count + 1));
        }
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(whole);
        writer.write(file, 0, end);
        writer.writeByte(TEXT);
        writer.writeUTF("FloodlineWarm");
        writer.writeByte(CLASS);
        writer.writeShort(count);
        writer.write(file, end, file.length - end);
        return whole.toByteArray();
    }

    /** At `place` is the index of a constant, which starts with the index of its name. */
    private static String name(ByteBuffer bytes, int[] at, int place) {
        int text = at[bytes.getChar(at[bytes.getChar(place)])];
        return new String(bytes.array(), text + 2, bytes.getChar(text), StandardCharsets.UTF_8);
    }
}
