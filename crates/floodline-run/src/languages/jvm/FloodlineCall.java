import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/**
 * usage: FloodlineCall CLASS METHOD. Reads each argument as the type of its parameter. Common names
 * are written in full, since the learner's own classes may have them.
 */
final class FloodlineCall {
    private static String json;
    private static int at;

    public static void main(String[] names) throws Throwable {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        for (int count; (count = System.in.read(buffer)) > 0; ) bytes.write(buffer, 0, count);
        json = bytes.toString("UTF-8");
        java.util.List<?> given = (java.util.List<?>) parse();

        Class<?> owner = Class.forName(names[0]);
        Method method = null;
        for (Method other : owner.getDeclaredMethods()) {
            if (other.getName().equals(names[1]) && other.getParameterCount() == given.size()) {
                method = other;
            }
        }
        if (method == null) throw new NoSuchMethodException(names[1] + " with " + given.size() + " parameters");
        Object[] arguments = new Object[given.size()];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = convert(given.get(index), method.getGenericParameterTypes()[index]);
        }
        json = null;
        given = null;

        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        PrintStream out = System.out;
        StringBuilder result = new StringBuilder("\n@floodline-result\n");
        try {
            write(method.invoke(constructor.newInstance(), arguments), result);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
        out.println(result);
        out.flush();
    }

    private static Object parse() {
        if (json.charAt(at) == '[') {
            java.util.List<Object> items = new java.util.ArrayList<>();
            for (at++; json.charAt(at) != ']'; ) {
                if (json.charAt(at) == ',') at++;
                items.add(parse());
            }
            at++;
            return items;
        }
        if (json.charAt(at) == '"') {
            StringBuilder text = new StringBuilder();
            for (at++; json.charAt(at) != '"'; at++) {
                text.append(json.charAt(json.charAt(at) == '\\' ? ++at : at));
            }
            at++;
            return text.toString();
        }
        int start = at;
        while (json.charAt(at) != ',' && json.charAt(at) != ']') at++;
        String number = json.substring(start, at);
        if (number.indexOf('.') < 0 && number.indexOf('e') < 0) return Long.valueOf(number);
        return Double.valueOf(number);
    }

    private static Object convert(Object value, Type type) {
        if (value instanceof java.util.List && type instanceof ParameterizedType) {
            Type inner = ((ParameterizedType) type).getActualTypeArguments()[0];
            java.util.List<Object> items = new java.util.ArrayList<>();
            for (Object item : (java.util.List<?>) value) items.add(convert(item, inner));
            return items;
        }
        if (value instanceof java.util.List && type instanceof Class && ((Class<?>) type).isArray()) {
            java.util.List<?> items = (java.util.List<?>) value;
            Class<?> inner = ((Class<?>) type).getComponentType();
            Object array = Array.newInstance(inner, items.size());
            for (int index = 0; index < items.size(); index++) {
                Array.set(array, index, convert(items.get(index), inner));
            }
            return array;
        }
        if (value instanceof Long) {
            long number = (Long) value;
            if (type == long.class || type == Long.class) return value;
            if ((type == int.class || type == Integer.class) && number == (int) number) return (int) number;
            if (type == double.class || type == Double.class) return (double) number;
            if (type == boolean.class || type == Boolean.class) return number != 0;
        }
        if (value instanceof Double && (type == double.class || type == Double.class)) return value;
        if (value instanceof String) {
            String text = (String) value;
            if (type == String.class) return text;
            if (type == char[].class) return text.toCharArray();
            if ((type == char.class || type == Character.class) && text.length() == 1) return text.charAt(0);
        }
        Object shown = value instanceof java.util.List ? "a list" : value;
        throw new IllegalArgumentException("cannot pass " + shown + " as " + type.getTypeName());
    }

    private static void write(Object value, StringBuilder out) {
        if (value instanceof java.util.Collection) {
            write(((java.util.Collection<?>) value).toArray(), out);
        } else if (value != null && value.getClass().isArray()) {
            out.append('[');
            for (int index = 0; index < Array.getLength(value); index++) {
                write(Array.get(value, index), out.append(index > 0 ? "," : ""));
            }
            out.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            out.append('"');
            for (char letter : value.toString().toCharArray()) {
                boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
                out.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
            }
            out.append('"');
        } else {
            out.append(value);
        }
    }
}
